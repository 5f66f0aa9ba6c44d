import {
  moneyCalls,
  moneyMenu,
  orders,
  orderSheets,
  PAY_METHODS,
  products,
  productSheets,
  stock,
  stockMoveSheets,
  stockSheets,
  type DaySheet,
} from '@shared/money';
import { exportHandlers, routesOf, type Area, type Context } from '@server/platform';
import { payAccountHandlers, payMethodItems } from '../catalogue/pay-accounts';
import { productHandlers } from '../catalogue/products';
import { stockHandlers } from '../catalogue/shelves';
import { chargeHandlers } from '../charges/handlers';
import type { ChargeRow } from '../charges/view';
import { codePaymentHandlers } from '../code-payments/handlers';
import { tradeTables, tradeWords } from '../code-payments/tables';
import { followPostdated } from '../code-payments/till';
import { paymentsUnbooked } from '../code-payments/unsettled';
import { dayCloseHandlers } from '../day-closes/handlers';
import { discountHandlers } from '../discounts/handlers';
import { earnEveryCard, unearnPostdated } from '../entitlements/cards';
import { entitlementHandlers } from '../entitlements/handlers';
import { creditHandlers } from '../ledger/credit';
import { moneyRuleHandlers } from '../money-rules/handlers';
import { lateEndsOf } from '../money-rules/late-ends';
import { orderHandlers } from '../orders/handlers';
import { receiptHandlers } from '../receipts/handlers';
import type { SoldCharge } from '../orders/book';
import { refundRequestHandlers } from '../refund-requests/handlers';
import { refundHandlers, refundSheetHandlers } from '../refunds/handlers';
import { moneyExport } from './exported';
import { moneyRuleFields } from './rules';
import { chargeTables, type ChargeTables } from './tables/charges';
import { dayCloseTables, type DayCloseTables } from './tables/day-closes';
import { orderTables, type OrderTables } from './tables/orders';
import { tallyTables, type TallyTables } from './tables/tallies';
import { moneyWords } from './words';

declare module '@server/platform' {
  interface Tables extends OrderTables, ChargeTables, DayCloseTables, TallyTables {}
  interface Hooks {
    /** A family has bought these, as opposed to being given or carried into them. */
    chargesSold(context: Context, charges: readonly SoldCharge[]): Promise<void>;
    /** A charge pays for less than it did: it was closed or paused, or a part was given up. */
    chargeCut(context: Context, charge: ChargeRow): Promise<void>;
    /** Lessons have been paid for, or given back. `context.db` has every campus. */
    lessonsPosted(
      context: Context,
      rows: readonly Pick<Tables['lessonUse'], 'studentId' | 'classLessonId' | 'lessons'>[],
    ): Promise<void>;
    /** A refund or a void is sending money back to the child's family. */
    moneyGoingBack(context: Context, studentId: string): Promise<void>;
    /** The money on a receipt, a refund slip or an expense has been booked, moved or taken back. */
    cashMoved(context: Context, voucherId: string): Promise<void>;
    /** A payment by code is going back whole, with no slip: the ledger will have neither side. */
    paymentReturned(context: Context, tradeNo: string): Promise<void>;
    /** Money that was, or may have been, taken by the end of `day`, and is not in its figures. */
    moneyUnbooked(context: Context, campusId: string, day: string): Promise<DaySheet['unbooked']>;
  }
}

export const moneyArea = {
  routes: routesOf(moneyCalls, {
    products: productHandlers,
    payAccounts: payAccountHandlers,
    productSheets: exportHandlers(productSheets, products.list, productHandlers.list),
    stock: stockHandlers,
    stockSheets: exportHandlers(stockSheets, stock.list, stockHandlers.list),
    stockMoveSheets: exportHandlers(stockMoveSheets, stock.moves, stockHandlers.moves),
    orders: orderHandlers,
    orderSheets: exportHandlers(orderSheets, orders.list, orderHandlers.list),
    charges: chargeHandlers,
    entitlements: entitlementHandlers,
    receipts: receiptHandlers,
    codePayments: codePaymentHandlers,
    dayCloses: dayCloseHandlers,
    credit: creditHandlers,
    discounts: discountHandlers,
    moneyRules: moneyRuleHandlers,
    refunds: refundHandlers,
    refundRequests: refundRequestHandlers,
    refundSheets: refundSheetHandlers,
  }),
  menu: moneyMenu,
  tables: { ...orderTables, ...chargeTables, ...dayCloseTables, ...tallyTables, ...tradeTables },
  words: { ...moneyWords, ...tradeWords },
  exported: moneyExport,
  ruleFields: moneyRuleFields,
  dictionaries: { [PAY_METHODS]: payMethodItems },
  hooks: {
    lessonWarnings: lateEndsOf,
    dayBegun: earnEveryCard,
    moneyUnbooked: paymentsUnbooked,
    async clockRanAhead(db, time) {
      await unearnPostdated(db, time);
      await followPostdated(db, time);
    },
  },
} satisfies Area;
