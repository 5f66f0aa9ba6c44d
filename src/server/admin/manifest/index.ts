import { adminCalls, adminMenu } from '@shared/admin';
import { routesOf, type Area, type Context, type Db, type Writer } from '@server/platform';
import { announcementHandlers } from '../announcements/handlers';
import { inboxHandlers } from '../announcements/inbox';
import { backupHandlers } from '../backups/handlers';
import { BackupKeeper } from '../backups/keeper';
import { departmentHandlers } from '../departments/handlers';
import { menuHandlers } from '../menus/handlers';
import { roleHandlers } from '../roles/handlers';
import { serviceHandlers } from '../services/handlers';
import { handOverHandlers } from '../session/hand-over';
import { sessionHandlers } from '../session/handlers';
import { recoveryHandlers } from '../session/recovery/handlers';
import { signInHandlers } from '../session/sign-in/handlers';
import { setupHandlers } from '../setup/handlers';
import { sharingHandlers } from '../sharing/handlers';
import { SharingHost } from '../sharing/host';
import { userHandlers } from '../users/handlers';
import { userSheetHandlers } from '../users/sheets';
import { adminExport } from './exported';
import { staffSources } from './lookups';
import { adminTables } from './tables';
import { adminWords } from './words';

declare module '@server/platform' {
  interface Installation {
    backups: BackupKeeper;
    /** Only in the desktop app. */
    sharing?: SharingHost;
  }

  interface Hooks {
    /** Before accounts are changed. What it returns is run afterwards. */
    staffChanging(context: Context, ids: string[]): Promise<() => Promise<void>>;
    /** Counters that a restore must raise, because numbers were given since `time` without them. */
    countersSince(db: Db, time: string): Promise<Tables['counter']>;
    /** After a restore has brought back what was erased. */
    eraseAgain(writer: Writer, erasures: Tables['erasure'][]): Promise<void>;
  }
}

export const adminArea = {
  routes: routesOf(adminCalls, {
    setup: setupHandlers,
    session: sessionHandlers,
    departments: departmentHandlers,
    users: userHandlers,
    roles: roleHandlers,
    signIn: signInHandlers,
    services: serviceHandlers,
    menus: menuHandlers,
    backups: backupHandlers,
    sharing: sharingHandlers,
    handOver: handOverHandlers,
    announcements: announcementHandlers,
    inbox: inboxHandlers,
    recovery: recoveryHandlers,
    userSheets: userSheetHandlers,
  }),
  menu: adminMenu,
  tables: adminTables,
  words: adminWords,
  exported: adminExport,
  lookups: staffSources,
  demo: () => import('./demo'),
} satisfies Area;
