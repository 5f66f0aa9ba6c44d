import type { Migration } from '../schema';

export const seats: Migration = ({ table, recordTable }) => [
  recordTable(
    'seatLayout',
    `"campusId" text not null references department (id),
     name text not null,
     price integer not null,
     width integer not null,
     height integer not null,
     unique ("campusId", name)`,
  ),
  table(
    'seat',
    `id text not null primary key,
     "campusId" text not null references department (id),
     "layoutId" text not null references "seatLayout" (id) on delete cascade,
     x integer not null,
     y integer not null,
     "rowNumber" integer not null,
     "columnNumber" integer not null,
     type integer not null,
     "pairId" text,
     unique ("layoutId", y, x)`,
  ),
  `alter table classroom add column "seatLayoutId" text references "seatLayout" (id)`,
  `alter table enrolment add column "seatId" text references seat (id) on delete set null`,
  `create unique index enrolment_seat on enrolment ("seatId", "classId") where "seatId" is not null`,
];
