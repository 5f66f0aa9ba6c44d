import { charges } from '../charges/contract';
import { dayCloses } from '../day-closes';
import { discounts } from '../discounts/contract';
import { credit } from '../ledger/credit';
import { moneyRules } from '../money-rules/contract';
import { receipts } from '../receipts';
import { refunds } from '../refunds/contract';
import { refundRequests } from '../refunds/refund-requests';
import { refundSheets } from '../sheets/contract';
import type { moneyMenu } from './menu';

declare module '@shared/platform' {
  interface Areas {
    money: { menu: typeof moneyMenu; topics: 'charge' | 'discount' | 'dayClose' };
  }
}

export const moneyCalls = {
  charges,
  receipts,
  dayCloses,
  credit,
  discounts,
  moneyRules,
  refunds,
  refundRequests,
  refundSheets,
};
