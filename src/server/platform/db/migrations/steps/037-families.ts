import type { Migration } from '../schema';

// The students are put into families when the server starts, by the rule that places new ones.
export const families: Migration = ({ recordTable, table }) => [
  `alter table student add column "familyId" text`,
  `create index student_family on student ("familyId")`,

  recordTable(
    'guardian',
    `"studentId" text not null references student (id) on delete cascade,
     relation text not null,
     name text,
     phone text`,
  ),
  `create index guardian_student on guardian ("studentId")`,
  `create index guardian_tail on guardian (substr(phone, length(phone) - 3))`,

  table(
    'notSibling',
    `id text not null primary key,
     "studentId" text not null references student (id) on delete cascade,
     "otherId" text not null references student (id) on delete cascade`,
  ),
  `create index not_sibling_student on "notSibling" ("studentId")`,
  `create index not_sibling_other on "notSibling" ("otherId")`,
];
