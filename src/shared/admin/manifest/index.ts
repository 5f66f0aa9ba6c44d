import { roles } from '@shared/platform';
import { announcements, inbox } from '../announcements';
import { backups } from '../backups/contract';
import { departments } from '../departments';
import { menus } from '../menus';
import { services } from '../services/contract';
import { session } from '../session/contract';
import { handOver } from '../session/hand-over';
import { recovery } from '../session/recovery';
import { signIn } from '../session/sign-in';
import { setup } from '../setup';
import { sharing } from '../sharing/contract';
import { users } from '../users/contract';
import { userSheets } from '../users/sheet';
import type { adminMenu } from './menu';

declare module '@shared/platform' {
  interface Areas {
    admin: {
      menu: typeof adminMenu;
      topics: 'user' | 'service' | 'backup' | 'sharing' | 'announcement';
    };
  }
}

export const adminCalls = {
  setup,
  session,
  departments,
  users,
  roles,
  signIn,
  services,
  menus,
  backups,
  sharing,
  handOver,
  announcements,
  inbox,
  recovery,
  userSheets,
};
