import { toFen } from '@shared/platform';
import type { moneyRules, MoneyRules } from '@shared/money';
import { readSettings, writeSettings, type Db, type Handlers } from '@server/platform';

/** The limits are the national ones for non-academic training. */
const DEFAULTS: MoneyRules = {
  refundPolicy: 'proRata',
  approvalAbove: toFen(3000),
  refundDaysBefore: 5,
  refundDaysAfter: 15,
  maxMonths: 3,
  maxPeriods: 60,
  maxAmount: toFen(5000),
  needsOverride: false,
  latestEnd: '20:30',
  latestEndOnline: '21:00',
};

export const moneyRulesOf = (db: Db): Promise<MoneyRules> => readSettings(db, DEFAULTS);

export const moneyRuleHandlers: Handlers<typeof moneyRules> = {
  get: (_input, { db }) => moneyRulesOf(db),
  edit: (changes, context) => writeSettings(context, DEFAULTS, changes),
};
