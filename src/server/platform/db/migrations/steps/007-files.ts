import type { Migration } from '../schema';

export const files: Migration = ({ table, recordTable }) => [
  recordTable(
    'file',
    `path text not null unique,
     name text not null,
     size integer not null,
     "contentType" text not null,
     "storedAs" text not null,
     "uploaderId" text not null,
     "campusId" text,
     status text not null,
     "studentId" text references student (id),
     remark text`,
  ),
  `create index file_student on file ("studentId")`,
  table('discardedFile', `"storedAs" text not null primary key`),
];
