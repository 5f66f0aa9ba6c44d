import type { ExportEndpoints } from '@shared/platform';
import { dayCloses } from '@shared/money';
import { reportExports, reports, sideBySide, type reportSheets } from '@shared/overview';
import { exportHandlers, type Handlers } from '@server/platform';
import { dayCloseHandlers } from '@server/money';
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
  packRenewals: exporting('packRenewals'),
  itemSales: exporting('itemSales'),
  teacherHours: exporting('teacherHours'),
  taughtLessons: exporting('taughtLessons'),
  dayCloses: exportHandlers(reportExports.dayCloses, dayCloses.list, dayCloseHandlers.list),
});
