import type { Migration } from '../schema';

export const announcements: Migration = ({ table, recordTable }) => [
  recordTable(
    'announcement',
    `"campusId" text not null references department (id),
     title text not null,
     content text not null,
     priority text not null,
     category text not null,
     audience text not null,
     "addresseeIds" text,
     "lastDay" text,
     status text not null,
     "senderId" text references account (id),
     "sendTime" text,
     "cancelTime" text`,
  ),
  table(
    'announcementReader',
    `id text not null primary key,
     "announcementId" text not null references announcement (id) on delete cascade,
     "userId" text not null references account (id) on delete cascade,
     "readTime" text,
     unique ("announcementId", "userId")`,
  ),
  `create index announcement_reader_inbox on "announcementReader" ("userId", "readTime")`,
];
