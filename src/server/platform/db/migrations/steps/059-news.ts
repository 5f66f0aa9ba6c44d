import type { Migration } from '../schema';

/** SQLite cannot drop a constraint, so the column is made again. */
const mayBeNull = (column: string, target: string): string[] => [
  `alter table message add column loosened text references ${target} (id)`,
  `update message set loosened = "${column}"`,
  `alter table message drop column "${column}"`,
  `alter table message rename column loosened to "${column}"`,
];

export const news: Migration = ({ dialect, table }) => [
  table(
    'news',
    `id text not null primary key,
     kind text not null,
     "studentId" text not null references student (id) on delete cascade,
     "subjectId" text not null,
     was text,
     "dueTime" text not null,
     "createTime" text not null`,
  ),
  `create index news_due on news ("dueTime")`,
  `create index news_student on news ("studentId", "subjectId")`,
  `alter table message add column "subjectId" text`,
  `alter table message add column was text`,
  dialect === 'postgres'
    ? `alter table message alter "classId" drop not null, alter "senderId" drop not null`
    : [
        `drop index message_class`,
        ...mayBeNull('classId', 'class'),
        ...mayBeNull('senderId', 'account'),
        `create index message_class on message ("classId", "createTime")`,
      ],
];
