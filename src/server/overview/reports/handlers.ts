import type { reports } from '@shared/overview';
import { addUp, pageOfSummary, paginate, paginateWithSums, type Handlers } from '@server/platform';
import { ofStudents, studentMatches } from '@server/students';
import { arrearsView } from './arrears';
import { BALANCE_FIELDS, balanceSplit, balanceView } from './balances';
import { financeReport } from './finance';
import { itemSales } from './item-sales';
import { listPostings, listUses } from './ledger-rows';
import { lowBalanceView } from './low-balances';
import { packRenewalView } from './pack-renewals';
import { scopeOf } from './scope';
import { taughtView, teacherHours } from './teacher-hours';

export const reportHandlers: Handlers<typeof reports> = {
  async finance(input, context) {
    const scope = scopeOf(input, context.today);
    const { rows, sums } = await financeReport(context, scope, input.groupBy ?? 'both');
    return { ...pageOfSummary(rows, input), sums };
  },

  postings: listPostings,
  uses: listUses,

  balances(input, context) {
    const { db, today } = context;
    const asked = { ...input, day: input.day ?? today };
    const view = balanceView(db, asked, ofStudents(context, input.keyword));
    return paginateWithSums(db, view, input, BALANCE_FIELDS);
  },

  balanceSplit: ({ day, schoolId }, { db, today }) => balanceSplit(db, day ?? today, schoolId),

  async arrears(input, context) {
    const { db } = context;
    const view = arrearsView(db, input.schoolId).where(ofStudents(context, input.keyword));
    // The same amounts, which the index of those who owe holds under this name.
    const { sums, ...page } = await paginateWithSums(db, view, input, ['arrears']);
    return { ...page, sums: sums && { arrearsAmount: sums.arrears } };
  },

  lowBalances(input, context) {
    const view = lowBalanceView(context, input).where(
      studentMatches(input.keyword, context.caller),
    );
    const sort = input.sort ?? { field: 'residueLessonNumber', order: 'asc' };
    return paginate(context.db, view, { ...input, sort });
  },

  packRenewals(input, context) {
    const view = packRenewalView(context, input).where(ofStudents(context, input.keyword));
    const sort = input.sort ?? { field: 'residueLessonNumber', order: 'asc' };
    return paginate(context.db, view, { ...input, sort });
  },

  async itemSales(input, { db, today }) {
    const rows = await itemSales(db, scopeOf(input, today), input);
    const sums = addUp(rows, ['soldAmount', 'returnedAmount', 'amount']);
    return { ...pageOfSummary(rows, input), sums };
  },

  async teacherHours(input, context) {
    const scope = scopeOf(input, context.today);
    const { rows, sums } = await teacherHours(context, scope, input.keyword);
    return { ...pageOfSummary(rows, input), sums };
  },

  taughtLessons(input, context) {
    const view = taughtView(context, scopeOf(input, context.today));
    return paginateWithSums(context.db, view, input, ['minutes', 'attendances']);
  },
};
