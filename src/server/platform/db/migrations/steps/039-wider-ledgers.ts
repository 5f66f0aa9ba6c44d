// The ledgers learn of fractions of a lesson, of days, and of refunds in parts. SQLite cannot change
// a constraint, so each table is copied into one that has the new ones.
import type { Migration } from '../schema';

const REFUND = `id, "campusId", "studentId", "chargeId", "serialNumber", "cashierId", "businessDay",
  "payMethod", cause, reason, "pastNumber", "practicalAmount", "coursePastAmount", "residueAmount",
  "deductAmount", "actualAmount", "organisationName", "campusName", "studentName", "cashierName",
  "approverName", "printCount", "createTime"`;
const POSTING = `id, "campusId", "studentId", "chargeId", kind, amount, "payMethod", "otherCampusId",
  "receiptId", "refundId", note, "cashierId", "businessDay", "createTime"`;
const USE = `id, "campusId", "classId", "studentId", number, "classLessonId", "chargeId", turn, lessons,
  amount, "businessDay", "createBy", "createTime"`;
const LEFT_THEN = `coalesce((select "lessonNumber" from charge where id = "chargeId") - "pastNumber", 0)`;

const MOVED = `case when new.kind in ('tuition', 'opening', 'carriedIn', 'writtenOff') then new.amount
  when new.kind in ('deducted', 'refunded', 'carriedOut', 'forfeited') then -new.amount else 0 end`;
const LATER_DAY = `"lastDay" =
  case when new."businessDay" > "lastDay" then new."businessDay" else "lastDay" end`;
const DAY_IS_CLOSED = `exists (select 1 from "dayClose"
  where "campusId" = new."campusId" and "day" = new."businessDay")`;
const FUNCTIONS = `posting_added, posting_open_day, lesson_use_added, lesson_use_open_day,
  lesson_use_keeps_lesson`;

export const widerLedgers: Migration = ({ dialect, table, forbid, refuseIf, after }) => [
  table(
    'refundNext',
    `id text not null primary key,
     "campusId" text not null references department (id),
     "studentId" text not null references student (id),
     "chargeId" text references charge (id),
     "saleId" text references sale (id),
     "serialNumber" text not null unique,
     "cashierId" text not null references account (id),
     "businessDay" text not null,
     "payMethod" text,
     cause text not null,
     reason text not null,
     "pastNumber" integer not null,
     "leftSize" integer not null,
     size integer not null check (size between 0 and "leftSize"),
     "practicalAmount" integer not null,
     "coursePastAmount" integer not null,
     "residueAmount" integer not null,
     "deductAmount" integer not null check ("deductAmount" >= 0),
     "actualAmount" integer not null check ("actualAmount" >= 0),
     "organisationName" text not null,
     "campusName" text not null,
     "studentName" text not null,
     "cashierName" text not null,
     "approverName" text,
     "printCount" integer not null,
     "voidReason" text,
     "createTime" text not null,
     check ("deductAmount" + "actualAmount" = 0 or "deductAmount" + "actualAmount" <= "residueAmount")`,
  ),
  `insert into "refundNext" (${REFUND}, "leftSize", size)
   select ${REFUND}, ${LEFT_THEN}, ${LEFT_THEN} from refund order by id`,

  table(
    'postingNext',
    `id text not null primary key,
     "campusId" text not null references department (id),
     "studentId" text not null references student (id),
     "chargeId" text references charge (id),
     kind text not null,
     amount integer not null check (amount <> 0),
     "payMethod" text,
     "tradeNo" text,
     "otherCampusId" text references department (id),
     "receiptId" text references receipt (id),
     "refundId" text references "refundNext" (id),
     note text,
     "cashierId" text not null references account (id),
     "businessDay" text not null,
     "createTime" text not null,
     check (("payMethod" is not null) = (kind in ('tuition', 'goods', 'stored', 'deposit', 'refunded')))`,
  ),
  `insert into "postingNext" (${POSTING}) select ${POSTING} from posting order by id`,

  // The unique turn and its check are what keep a lesson from being paid for twice.
  table(
    'lessonUseNext',
    `id text not null primary key,
     "campusId" text not null references department (id),
     "classId" text references class (id),
     "studentId" text not null references student (id),
     number integer not null,
     "classLessonId" text references "classLesson" (id) on delete set null,
     "chargeId" text not null references charge (id),
     turn integer not null check (turn > 0),
     part integer not null,
     lessons integer not null,
     size integer not null,
     amount integer not null,
     "businessDay" text not null,
     "createBy" text not null,
     "createTime" text not null,
     unique ("classId", "studentId", number, turn, part),
     check (lessons = case when part = 0 and "classId" is not null then turn % 2 * 2 - 1 else 0 end),
     check (size * (turn % 2 * 2 - 1) >= 0 and amount * (turn % 2 * 2 - 1) >= 0)`,
  ),
  `insert into "lessonUseNext" (${USE}, part, size) select ${USE}, 0, lessons from "lessonUse"`,

  ...['posting', 'refund', 'lessonUse'].map((name) => `drop table "${name}"`),
  ...['refund', 'posting', 'lessonUse'].map(
    (name) => `alter table "${name}Next" rename to "${name}"`,
  ),
  dialect === 'postgres' ? `drop function ${FUNCTIONS}` : [],

  `create index refund_student on refund ("studentId")`,
  `create index refund_campus on refund ("campusId", "createTime")`,
  `create index refund_charge on refund ("chargeId")`,
  `create index refund_sale on refund ("saleId") where "saleId" is not null`,
  forbid(
    'refund',
    'delete',
    `update of "campusId", "chargeId", "serialNumber", "cashierId", "businessDay", "payMethod", size,
       "pastNumber", "practicalAmount", "coursePastAmount", "residueAmount", "deductAmount",
       "actualAmount", "createTime"`,
  ),

  `create index posting_charge on posting ("chargeId", kind, amount, "businessDay", "campusId")`,
  `create index posting_student on posting ("studentId")`,
  `create index posting_receipt on posting ("receiptId")`,
  `create index posting_refund on posting ("refundId") where "refundId" is not null`,
  `create index posting_trade on posting ("tradeNo") where "tradeNo" is not null`,
  `create index posting_day on posting ("businessDay", "campusId", kind, amount)`,
  `create index posting_campus on posting ("campusId", "businessDay", kind, "otherCampusId", amount)`,
  forbid(
    'posting',
    'delete',
    `update of "campusId", "chargeId", kind, amount, "payMethod", "otherCampusId", "receiptId",
       "refundId", "cashierId", "businessDay", "createTime"`,
  ),
  refuseIf('posting_open_day', 'insert on posting', DAY_IS_CLOSED, 'that day is closed'),

  `create index lesson_use_charge on "lessonUse" ("chargeId", lessons, amount, "businessDay")`,
  `create index lesson_use_day on "lessonUse" ("businessDay", "campusId", lessons, amount)`,
  `create index lesson_use_campus on "lessonUse" ("campusId", "businessDay", lessons, amount)`,
  `create index lesson_use_lesson on "lessonUse" ("classLessonId")`,
  forbid(
    'lessonUse',
    'delete',
    `update of "campusId", "classId", number, "chargeId", part, lessons, size, amount,
       "businessDay", "createTime"`,
  ),
  refuseIf(
    'lesson_use_keeps_lesson',
    'update of "classLessonId" on "lessonUse"',
    'new."classLessonId" is not null',
    'history is append-only',
  ),
  refuseIf('lesson_use_open_day', 'insert on "lessonUse"', DAY_IS_CLOSED, 'that day is closed'),

  `alter table "stockMove" add column "refundId" text references refund (id)`,
  table(
    'chargeChange',
    `id text not null primary key,
     "campusId" text not null references department (id),
     "studentId" text not null references student (id),
     "chargeId" text not null references charge (id),
     kind text not null,
     size integer not null,
     amount integer not null,
     "firstDay" text,
     "lastDay" text,
     "refundId" text references refund (id),
     reason text not null,
     "cashierId" text not null references account (id),
     "createTime" text not null`,
  ),
  `create index charge_change_charge on "chargeChange" ("chargeId")`,
  `create index charge_change_student on "chargeChange" ("studentId")`,
  forbid(
    'chargeChange',
    'delete',
    `update of "chargeId", kind, size, amount, "firstDay", "lastDay"`,
  ),

  // A closed charge may now reopen, so what it has paid out counts as unpaid.
  `update "chargeTally" set unpaid = unpaid + (
     select coalesce(sum(case kind when 'writtenOff' then -amount else amount end), 0) from posting
     where posting."chargeId" = "chargeTally"."chargeId"
       and kind in ('writtenOff', 'deducted', 'refunded', 'carriedOut'))
   where status <> 'open'`,
  `alter table "chargeTally" add column cancelled integer not null default 0`,
  refuseIf(
    'charge_never_overdrawn',
    'update of "lessonsLeft" on "chargeTally"',
    'new."lessonsLeft" < 0',
    'more than is left',
  ),
  after('charge_changed', 'insert on "chargeChange"', [
    `update "chargeTally" set unpaid = unpaid - new.amount, cancelled = cancelled + new.size,
       "lessonsLeft" = "lessonsLeft" - new.size where "chargeId" = new."chargeId"`,
  ]),
  after('posting_added', 'insert on posting', [
    `update "chargeTally" set unpaid = unpaid - ${MOVED}, held = held + ${MOVED}, ${LATER_DAY}
     where "chargeId" = new."chargeId"`,
    `insert into "postingDay"
     values (new."campusId", new."businessDay", new.kind, coalesce(new."otherCampusId", ''), new.amount)
     on conflict ("campusId", "businessDay", kind, "otherCampusId")
     do update set amount = "postingDay".amount + excluded.amount`,
  ]),
  after('lesson_use_added', 'insert on "lessonUse"', [
    `update "chargeTally"
     set held = held - new.amount, "lessonsLeft" = "lessonsLeft" - new.size, ${LATER_DAY}
     where "chargeId" = new."chargeId"`,
    `insert into "lessonUseDay" values (new."campusId", new."businessDay", new.lessons, new.amount)
     on conflict ("campusId", "businessDay") do update
     set lessons = "lessonUseDay".lessons + excluded.lessons,
       amount = "lessonUseDay".amount + excluded.amount`,
  ]),
];
