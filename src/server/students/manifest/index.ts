import type { SheetColumn } from '@shared/platform';
import { studentCalls, studentMenu, type CustomOwner } from '@shared/students';
import { routesOf, type Area, type Context, type Db, type Writer } from '@server/platform';
import { attachmentHandlers } from '../attachments/handlers';
import { customFieldHandlers } from '../custom-fields/handlers';
import { guardianHandlers } from '../families/guardians';
import { familyHandlers } from '../families/handlers';
import type { Leaver } from '../families/store';
import { gradeStepHandlers } from '../grades/handlers';
import { privacyHandlers } from '../privacy/handlers';
import { studentHandlers } from '../records/handlers';
import { countersSince } from '../records/numbers';
import { studentSheetHandlers } from '../sheets/handlers';
import { studentExport } from './exported';
import { studentTables } from './tables';
import { studentWords } from './words';

declare module '@server/platform' {
  interface Hooks {
    studentMoved(
      db: Db,
      studentId: string,
      fromCampusId: string,
      toCampusId: string,
    ): Promise<void>;
    /** The columns that a sheet of these records has besides a student's, whose titles are taken. */
    ownColumnsOf(owner: CustomOwner): Promise<readonly SheetColumn[]>;
    /** These children now share what a family shares. */
    familyJoined(context: Context, studentIds: string[]): Promise<void>;
    /** Before a guardian's row is deleted. */
    guardianLeaving(writer: Writer, leaver: Leaver): Promise<void>;
    /** These were one family until now. */
    familyParted(context: Context, studentIds: string[]): Promise<void>;
  }
}

export const studentArea = {
  routes: routesOf(studentCalls, {
    privacy: privacyHandlers,
    students: studentHandlers,
    studentSheets: studentSheetHandlers,
    families: familyHandlers,
    guardians: guardianHandlers,
    attachments: attachmentHandlers,
    customFields: customFieldHandlers,
    gradeSteps: gradeStepHandlers,
  }),
  menu: studentMenu,
  tables: studentTables,
  words: studentWords,
  exported: studentExport,
  hooks: { countersSince },
  demo: () => import('./demo'),
} satisfies Area;
