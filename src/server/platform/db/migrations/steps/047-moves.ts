// Moving in from another system: the sheets while they are worked on, and what came of them.
import type { Migration } from '../schema';

export const moves: Migration = ({ table, recordTable }) => [
  recordTable('moveIn', `answers text not null, proof text, "bookTime" text, "endTime" text`),
  table(
    'moveInSheet',
    `id text not null primary key,
     "moveInId" text not null references "moveIn" (id) on delete cascade,
     "fileName" text not null,
     grid text not null,
     settings text not null,
     "createTime" text not null`,
  ),
  table(
    'moveInRecord',
    `"moveInId" text not null references "moveIn" (id) on delete cascade,
     "tableName" text not null,
     "recordId" text not null,
     primary key ("moveInId", "tableName", "recordId")`,
  ),
  table(
    'sheetMemory',
    `headings text not null primary key, kind text not null, inputs text not null,
     "createTime" text not null`,
  ),
];
