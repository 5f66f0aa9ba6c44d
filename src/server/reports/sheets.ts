import { dayCloses } from '@shared/contract/day-closes';
import { reportExports, sideBySide, type reportSheets } from '@shared/contract/report-sheets';
import type { ExportEndpoints } from '@shared/contract/sheets';
import { reports } from '@shared/contract/reports';
import { dayCloseHandlers } from '../day-closes/handlers';
import type { Handlers } from '../http/handler';
import { exportHandlers } from '../sheets/export-handlers';
import { reportHandlers } from './handlers';

function exporting<Name extends keyof typeof reports & keyof typeof reportExports>(
  name: Name,
): Handlers<ExportEndpoints> {
  // The compiler cannot see that one name picks a list and that same list's handler.
  return exportHandlers(reportExports[name], reports[name], reportHandlers[name] as never);
}

export const reportSheetHandlers: Handlers<typeof reportSheets> = sideBySide({
  finance: exporting('finance'),
  postings: exporting('postings'),
  uses: exporting('uses'),
  balances: exporting('balances'),
  arrears: exporting('arrears'),
  lowBalances: exporting('lowBalances'),
  teacherHours: exporting('teacherHours'),
  taughtLessons: exporting('taughtLessons'),
  dayCloses: exportHandlers(reportExports.dayCloses, dayCloses.list, dayCloseHandlers.list),
});
