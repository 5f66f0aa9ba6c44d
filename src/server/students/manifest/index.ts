import { studentCalls, studentMenu } from '@shared/students';
import { routesOf, type Area, type Db } from '@server/platform';
import { attachmentHandlers } from '../attachments/handlers';
import { privacyHandlers } from '../privacy/handlers';
import { studentHandlers } from '../records/handlers';
import { countersSince } from '../records/numbers';
import { studentSheetHandlers } from '../sheets/handlers';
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
  }
}

export const studentArea = {
  routes: routesOf(studentCalls, {
    privacy: privacyHandlers,
    students: studentHandlers,
    studentSheets: studentSheetHandlers,
    attachments: attachmentHandlers,
  }),
  menu: studentMenu,
  tables: studentTables,
  words: studentWords,
  hooks: { countersSince },
} satisfies Area;
