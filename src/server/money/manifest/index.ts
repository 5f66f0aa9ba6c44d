import { moneyCalls, moneyMenu } from '@shared/money';
import { routesOf, type Area } from '@server/platform';
import { chargeHandlers } from '../charges/handlers';
import { dayCloseHandlers } from '../day-closes/handlers';
import { discountHandlers } from '../discounts/handlers';
import { creditHandlers } from '../ledger/credit';
import { moneyRuleHandlers } from '../money-rules/handlers';
import { lateEndsOf } from '../money-rules/late-ends';
import { receiptHandlers } from '../receipts/handlers';
import { refundRequestHandlers } from '../refund-requests/handlers';
import { refundHandlers, refundSheetHandlers } from '../refunds/handlers';
import { moneyRuleFields } from './rules';
import { chargeTables, type ChargeTables } from './tables/charges';
import { dayCloseTables, type DayCloseTables } from './tables/day-closes';
import { tallyTables, type TallyTables } from './tables/tallies';
import { moneyWords } from './words';

declare module '@server/platform' {
  interface Tables extends ChargeTables, DayCloseTables, TallyTables {}
}

export const moneyArea = {
  routes: routesOf(moneyCalls, {
    charges: chargeHandlers,
    receipts: receiptHandlers,
    dayCloses: dayCloseHandlers,
    credit: creditHandlers,
    discounts: discountHandlers,
    moneyRules: moneyRuleHandlers,
    refunds: refundHandlers,
    refundRequests: refundRequestHandlers,
    refundSheets: refundSheetHandlers,
  }),
  menu: moneyMenu,
  tables: { ...chargeTables, ...dayCloseTables, ...tallyTables },
  words: moneyWords,
  ruleFields: moneyRuleFields,
  hooks: { lessonWarnings: lateEndsOf },
} satisfies Area;
