import type { Migration } from '../schema';

export const travelAndGrades: Migration = ({ recordTable }) => [
  recordTable(
    'campusTravel',
    `"oneId" text not null references department (id) on delete cascade,
     "otherId" text not null references department (id) on delete cascade,
     name text not null,
     minutes integer not null`,
  ),
  `create unique index campus_travel_pair on "campusTravel" ("oneId", "otherId")`,
  `create index campus_travel_other on "campusTravel" ("otherId")`,
  `alter table student add column "gradeTime" text`,
  `alter table student add column "formerGrade" text`,
  // Until now only the log knew when a grade was changed.
  `update student set "gradeTime" = (
     select max(audit."createTime") from "auditChange" change join audit on audit.id = change."auditId"
     where change."recordId" = student.id and change."tableName" = 'student' and change."before" like '%"grade":%')
   where "updateTime" is not null`,
];
