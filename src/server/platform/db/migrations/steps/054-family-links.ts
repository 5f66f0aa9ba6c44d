import type { Migration } from '../schema';

export const familyLinks: Migration = ({ table, recordTable }) => [
  recordTable(
    'familyLink',
    `"guardianId" text not null references guardian (id) on delete cascade,
     "studentId" text references student (id) on delete cascade,
     "tokenHash" text not null unique,
     "sealedSecret" text not null`,
  ),
  `create index family_link_guardian on "familyLink" ("guardianId")`,
  `create index family_link_student on "familyLink" ("studentId")`,
  table(
    'linkRevocation',
    `id text not null primary key,
     "studentId" text not null references student (id) on delete cascade,
     "createTime" text not null`,
  ),
  `create index link_revocation_student on "linkRevocation" ("studentId")`,
];
