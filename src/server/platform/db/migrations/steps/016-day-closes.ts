import type { Migration } from '../schema';

export const dayCloses: Migration = ({ table, forbid }) => [
  table(
    'dayClose',
    `id text not null primary key,
     "campusId" text not null references department (id),
     "day" text not null,
     "floatAmount" integer not null check ("floatAmount" >= 0),
     "countedAmount" integer not null check ("countedAmount" >= 0),
     remark text,
     "closerId" text not null references account (id),
     "createTime" text not null,
     unique ("campusId", "day")`,
  ),
  forbid('dayClose', 'update', 'delete'),

  // The reports add up both ledgers from these alone, in their order, without reading a row.
  `create index posting_campus on posting ("campusId", "businessDay", kind, "otherCampusId", amount)`,
  `drop index posting_charge`,
  `create index posting_charge on posting ("chargeId", kind, amount, "businessDay", "campusId")`,
  `create index lesson_use_campus on "lessonUse" ("campusId", "businessDay", lessons, amount)`,
  `drop index lesson_use_charge`,
  `create index lesson_use_charge on "lessonUse" ("chargeId", lessons, amount, "businessDay")`,
  `drop index charge_student`,
  `create index charge_student on charge ("studentId", "classId", status, "lessonNumber", id)`,
];
