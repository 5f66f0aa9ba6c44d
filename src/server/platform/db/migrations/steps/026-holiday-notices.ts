import type { Migration } from '../schema';

export const holidayNotices: Migration = ({ recordTable }) => [
  recordTable(
    'holidayNotice',
    `"year" text not null unique,
     periods text not null,
     description text not null`,
  ),
  `alter table "classLesson" add column "keptDay" text`,
];
