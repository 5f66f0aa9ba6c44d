import type { Migration } from '../schema';

export const otherPhones: Migration = ({ table }) => [
  table(
    'otherPhone',
    `id text not null primary key,
     "studentId" text not null references student (id) on delete cascade,
     phone text not null`,
  ),
  `create index other_phone_student on "otherPhone" ("studentId")`,
];
