import type { Migration } from '../schema';

const paidBy = (row: string): string =>
  `case when ${row}.kind in ('tuition', 'opening', 'carriedIn') then ${row}.amount else 0 end`;
const movedBy = (row: string): string =>
  `case when ${row}.kind in ('tuition', 'opening', 'carriedIn', 'writtenOff') then ${row}.amount
     when ${row}.kind in ('deducted', 'refunded', 'carriedOut') then -${row}.amount else 0 end`;
const LATER_DAY = `"lastDay" =
  case when new."businessDay" > "lastDay" then new."businessDay" else "lastDay" end`;

const visitsOf = (studentId: string): string =>
  `insert into visit select distinct "campusId", "studentId" from enrolment
   where "studentId" = ${studentId} and not exists (
     select 1 from student where id = "studentId" and student."campusId" = enrolment."campusId")`;
const recountVisits = (studentId: string): string[] => [
  `delete from visit where "studentId" = ${studentId}`,
  visitsOf(studentId),
];

export const tallies: Migration = ({ table, after, bigInteger }) => [
  table(
    'visit',
    `"campusId" text not null, "studentId" text not null, primary key ("studentId", "campusId")`,
  ),
  `create index visit_campus on visit ("campusId", "studentId")`,
  visitsOf('"studentId"'),
  after('enrolment_added', 'insert on enrolment', recountVisits('new."studentId"')),
  after('enrolment_moved', 'update of "campusId", "studentId" on enrolment', [
    ...recountVisits('old."studentId"'),
    ...recountVisits('new."studentId"'),
  ]),
  after('enrolment_removed', 'delete on enrolment', recountVisits('old."studentId"')),
  after('student_moved', 'update of "campusId" on student', recountVisits('new.id')),

  table(
    'chargeTally',
    `"chargeId" text not null primary key,
     "campusId" text not null,
     status text not null,
     unpaid integer not null,
     held integer not null,
     "lessonsLeft" integer not null,
     "lastDay" text not null,
     arrears integer generated always as (case status when 'open' then unpaid else -held end) stored`,
  ),
  `insert into "chargeTally" ("chargeId", "campusId", status, unpaid, held, "lessonsLeft", "lastDay")
   select charge.id, charge."campusId", status,
     "receivableAmount" - "discountAmount" - coalesce(sum(paid), 0), coalesce(sum(moved), 0),
     "lessonNumber" - coalesce(sum(lessons), 0), coalesce(max("businessDay"), '')
   from charge left join (
     select "chargeId", sum(${paidBy('posting')}) as paid, sum(${movedBy('posting')}) as moved,
       0 as lessons, max("businessDay") as "businessDay" from posting group by "chargeId"
     union all
     select "chargeId", 0, -sum(amount), sum(lessons), max("businessDay")
     from "lessonUse" group by "chargeId"
   ) as ledger on ledger."chargeId" = charge.id
   group by charge.id`,
  `create index charge_tally_campus on "chargeTally" ("campusId")`,
  `create index charge_tally_arrears on "chargeTally" ("campusId", "chargeId" desc, arrears)
   where arrears > 0`,
  after('charge_added', 'insert on charge', [
    `insert into "chargeTally" ("chargeId", "campusId", status, unpaid, held, "lessonsLeft", "lastDay")
     values (new.id, new."campusId", new.status, new."receivableAmount" - new."discountAmount", 0,
       new."lessonNumber", '')`,
  ]),
  after('charge_closed', 'update of status on charge', [
    `update "chargeTally" set status = new.status where "chargeId" = new.id`,
  ]),

  table(
    'postingDay',
    `"campusId" text not null,
     "businessDay" text not null,
     kind text not null,
     "otherCampusId" text not null,
     amount ${bigInteger} not null,
     primary key ("campusId", "businessDay", kind, "otherCampusId")`,
  ),
  `insert into "postingDay"
   select "campusId", "businessDay", kind, coalesce("otherCampusId", ''), sum(amount)
   from posting group by "campusId", "businessDay", kind, "otherCampusId"`,
  after('posting_added', 'insert on posting', [
    `update "chargeTally"
     set unpaid = unpaid - ${paidBy('new')}, held = held + ${movedBy('new')}, ${LATER_DAY}
     where "chargeId" = new."chargeId"`,
    `insert into "postingDay"
     values (new."campusId", new."businessDay", new.kind, coalesce(new."otherCampusId", ''), new.amount)
     on conflict ("campusId", "businessDay", kind, "otherCampusId")
     do update set amount = "postingDay".amount + excluded.amount`,
  ]),

  table(
    'lessonUseDay',
    `"campusId" text not null,
     "businessDay" text not null,
     lessons integer not null,
     amount ${bigInteger} not null,
     primary key ("campusId", "businessDay")`,
  ),
  `insert into "lessonUseDay" select "campusId", "businessDay", sum(lessons), sum(amount)
   from "lessonUse" group by "campusId", "businessDay"`,
  after('lesson_use_added', 'insert on "lessonUse"', [
    `update "chargeTally"
     set held = held - new.amount, "lessonsLeft" = "lessonsLeft" - new.lessons, ${LATER_DAY}
     where "chargeId" = new."chargeId"`,
    `insert into "lessonUseDay" values (new."campusId", new."businessDay", new.lessons, new.amount)
     on conflict ("campusId", "businessDay") do update
     set lessons = "lessonUseDay".lessons + excluded.lessons,
       amount = "lessonUseDay".amount + excluded.amount`,
  ]),
];
