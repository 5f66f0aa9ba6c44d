import type { Migration } from '../schema';

export const families: Migration = () => [
  `alter table student add column "familyId" text`,
  `create index student_family on student ("familyId") where "familyId" is not null`,
];
