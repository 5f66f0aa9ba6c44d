import type { Migration } from '../schema';

export const study: Migration = ({ recordTable }) => [
  recordTable(
    'courseCode',
    `"courseId" text not null references course (id),
     code text not null,
     "codeKey" text not null unique,
     active integer not null,
     "studentId" text references student (id),
     "redeemTime" text,
     check (("studentId" is null) = ("redeemTime" is null))`,
  ),
  `create index course_code_course on "courseCode" ("courseId", "createTime")`,
  `create index course_code_student on "courseCode" ("studentId")`,
  recordTable(
    'studentLink',
    `"studentId" text not null unique references student (id) on delete cascade,
     "tokenHash" text not null unique`,
  ),
];
