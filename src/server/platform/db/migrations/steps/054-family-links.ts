import type { Migration } from '../schema';

export const familyLinks: Migration = ({ recordTable }) => [
  recordTable(
    'familyLink',
    `"guardianId" text not null references guardian (id) on delete cascade,
     "studentId" text references student (id) on delete cascade,
     "tokenHash" text not null unique,
     "sealedSecret" text not null`,
  ),
  `create index family_link_guardian on "familyLink" ("guardianId")`,
  `create index family_link_student on "familyLink" ("studentId")`,
];
