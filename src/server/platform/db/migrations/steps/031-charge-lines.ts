import type { Migration } from '../schema';

/** Links the charges of earlier class changes, and gives back the refund policy that they lost. */
export const chargeLines: Migration = ({ allow, forbid }) => [
  `alter table charge add column "nextChargeId" text references charge (id)`,
  `create index charge_next on charge ("nextChargeId") where "nextChargeId" is not null`,
  `update charge set "nextChargeId" = (
     select min(later.id) from charge as later
     join enrolment on enrolment."nextEnrolmentId" = later."enrolmentId"
     where later."studentId" = charge."studentId" and later.origin = 'transfer'
       and later."createTime" = charge."closeTime" and later.id > charge.id
       and enrolment."classId" = charge."classId")
   where status = 'transferred'`,
  allow('charge', 'update'),
  // Of several policies, `min` gives proRata, which favours the family.
  `with recursive line (id, policy) as (
     select "nextChargeId", "refundPolicy" from charge as bought
     where "nextChargeId" is not null
       and not exists (select 1 from charge where charge."nextChargeId" = bought.id)
     union
     select "nextChargeId", line.policy from line join charge on charge.id = line.id
     where "nextChargeId" is not null)
   update charge set "refundPolicy" = (select min(policy) from line where line.id = charge.id)
   where status = 'open' and id in (select id from line)`,
  forbid(
    'charge',
    `update of "campusId", "classId", "serialNumber", "chargeMode", "lessonNumber", "lessonPrice",
       "receivableAmount", "discountAmount", "refundPolicy", "cashierId", "createTime"`,
  ),
];
