// Balances of every kind can be brought in from another system, and withdrawn while nothing rests on them.
import type { Migration } from '../schema';
import { recountVisits } from './041-bookings';

const withdrawn = (test: string): string =>
  `exists (select 1 from "openingBalance" opening where "isWithdrawn" = 1 and ${test})`;
const OF_CHARGE = 'opening."chargeId" = old."chargeId"';

/** The only rows of the books that may ever be deleted. */
const DELETABLE = {
  posting: `old.kind = 'opening' and ${withdrawn(`(${OF_CHARGE} or opening.id = old."openingId")`)}`,
  lessonUse: `old."classId" is null and ${withdrawn(OF_CHARGE)}`,
  charge: `old.origin = 'opening' and ${withdrawn('opening."chargeId" = old.id')}`,
  saleOrder: withdrawn('opening."orderId" = old.id'),
};

const OPENED = `(select coalesce(sum(amount), 0) from posting
  where "chargeId" = charge.id and kind = 'opening')`;

export const openings: Migration = ({ dialect, recordTable, allow, after, keptUnless }) => {
  // A bare debt is a charge of no lessons. SQLite cannot relax a column, so there it is replaced.
  const noLessons =
    dialect === 'postgres'
      ? [
          `alter table charge drop constraint "charge_lessonNumber_check"`,
          `alter table charge add check ("lessonNumber" > 0 or "lessonNumber" = 0 and origin = 'opening')`,
        ]
      : [
          allow('charge', 'update'),
          `drop trigger charge_added`,
          `drop index charge_student`,
          `alter table charge add column size integer not null default 1
             check (size > 0 or size = 0 and origin = 'opening')`,
          `update charge set size = "lessonNumber"`,
          `alter table charge drop column "lessonNumber"`,
          `alter table charge rename column size to "lessonNumber"`,
          `create index charge_student on charge ("studentId", "classId", status, "lessonNumber", id)`,
          `create trigger "charge_no_update" before update of "campusId", "classId", "serialNumber",
             "chargeMode", "lessonNumber", "lessonPrice", "receivableAmount", "discountAmount",
             "refundPolicy", "cashierId", "createTime", kind on charge for each row
           begin select raise(abort, 'history is append-only'); end`,
          ...after('charge_added', 'insert on charge', [
            `insert into "chargeTally" ("chargeId", "campusId", status, unpaid, held, "lessonsLeft", "lastDay")
             values (new.id, new."campusId", new.status, new."receivableAmount" - new."discountAmount",
               0, new."lessonNumber", '')`,
          ]),
        ];

  return [
    noLessons,
    recordTable(
      'openingBalance',
      `"campusId" text not null references department (id),
       "studentId" text not null references student (id),
       "chargeId" text,
       "orderId" text,
       slot text not null,
       figures text not null,
       "courseName" text not null,
       "owedUnits" integer not null,
       "isWithdrawn" integer not null`,
    ),
    `create index opening_student on "openingBalance" ("studentId")`,
    `create index opening_charge on "openingBalance" ("chargeId")`,
    `create index opening_order on "openingBalance" ("orderId")`,
    `insert into "openingBalance" (id, version, "createBy", "createTime", "campusId", "studentId",
       "chargeId", "orderId", slot, figures, "courseName", "owedUnits", "isWithdrawn")
     select id, 1, 'system', "createTime", "campusId", "studentId", id, "orderId", "classId",
       ("lessonNumber" * 100) || ' ' || ${OPENED} || ' '
         || ("receivableAmount" - "discountAmount" - ${OPENED}), name, 0, 0
     from charge where origin = 'opening' order by id`,
    `alter table posting add column "openingId" text`,
    `create index posting_opening on posting ("openingId") where "openingId" is not null`,

    ...Object.entries(DELETABLE).flatMap(([name, condition]) => [
      allow(name, 'delete'),
      keptUnless(name, condition),
    ]),
    after('posting_withdrawn', 'delete on posting', [
      `update "postingDay" set amount = amount - old.amount
       where "campusId" = old."campusId" and "businessDay" = old."businessDay" and kind = old.kind`,
    ]),
    after('lesson_use_withdrawn', 'delete on "lessonUse"', [
      `update "lessonUseDay" set amount = amount - old.amount
       where "campusId" = old."campusId" and "businessDay" = old."businessDay"`,
    ]),
    after('charge_withdrawn', 'delete on charge', [
      `delete from "chargeTally" where "chargeId" = old.id`,
      ...recountVisits('old."studentId"'),
    ]),
  ];
};
