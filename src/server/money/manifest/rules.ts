import { sql } from 'kysely';
import {
  allOf,
  anyOf,
  follows,
  inReach,
  own,
  unscoped,
  type Narrowing,
  type RuleFields,
} from '@server/platform';

export const moneyRuleFields: RuleFields = {
  'menu:charges': {
    cashierId: own('cashierId'),
    schoolId: own('campusId'),
    chargeTime: own('createTime'),
    receivableAmount: own('receivableAmount'),
  },
};

export const ofCharge = follows('charge', 'chargeId');

/** Without a charge, the row is of the student's credit. */
export const ofAccount: Narrowing = (row, viewer) => {
  const charged = ofCharge(row, viewer);
  const credited = allOf([
    sql`${sql.id(row, 'chargeId')} is null`,
    follows('student', 'studentId')(row, viewer),
  ]);
  return charged && credited && anyOf([charged, credited]);
};

/** An order, with its receipts, shows all its lines, so it is hidden if any of them is. */
export const ofEveryLine: Narrowing = (row, viewer) => {
  const isShown = inReach('charge', 'line', viewer);
  return (
    isShown &&
    unscoped`not exists (select 1 from charge line
      where line."orderId" = ${sql.id(row, 'id')} and ${isShown} is not true)`
  );
};
