import { exportEndpoints, type ExportEndpoints } from '@shared/platform';
import { dayCloses } from '@shared/money';
import { reports } from './contract';
import {
  arrearsSheet,
  balanceSheet,
  dayCloseSheet,
  financeSheet,
  itemSalesSheet,
  lessonUseSheet,
  lowBalanceSheet,
  packRenewalSheet,
  postingSheet,
  taughtLessonSheet,
  teacherHoursSheet,
} from './sheets';

const access = 'report:export';

export const reportExports = {
  finance: exportEndpoints(reports.finance, access, financeSheet),
  postings: exportEndpoints(reports.postings, access, postingSheet),
  uses: exportEndpoints(reports.uses, access, lessonUseSheet),
  balances: exportEndpoints(reports.balances, access, balanceSheet),
  arrears: exportEndpoints(reports.arrears, access, arrearsSheet),
  lowBalances: exportEndpoints(reports.lowBalances, access, lowBalanceSheet),
  packRenewals: exportEndpoints(reports.packRenewals, access, packRenewalSheet),
  itemSales: exportEndpoints(reports.itemSales, access, itemSalesSheet),
  teacherHours: exportEndpoints(reports.teacherHours, access, teacherHoursSheet),
  taughtLessons: exportEndpoints(reports.taughtLessons, access, taughtLessonSheet),
  dayCloses: exportEndpoints(dayCloses.list, access, dayCloseSheet),
};
export type ExportedReport = keyof typeof reportExports;

type Flat<Calls extends Record<keyof ExportEndpoints, unknown>> = {
  [Call in keyof ExportEndpoints as `${ExportedReport}.${Call}`]: Calls[Call];
};

/** A feature holds its calls side by side, so each list's two are named `<list>.<call>`. */
export function sideBySide<Calls extends Record<keyof ExportEndpoints, unknown>>(
  byList: Record<ExportedReport, Calls>,
): Flat<Calls> {
  const named = Object.entries(byList).flatMap(([list, calls]) =>
    Object.entries(calls).map(([call, value]) => [`${list}.${call}`, value]),
  );
  return Object.fromEntries(named) as Flat<Calls>;
}

export const reportSheets = sideBySide(reportExports);
