import { sql } from 'kysely';
import { allOf, anyOf, follows, own, type Narrowing, type RuleFields } from '@server/platform';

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
