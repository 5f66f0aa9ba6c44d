import type { Migration } from '../schema';

export const restorations: Migration = ({ table }) => [
  table(
    'restoration',
    `id text not null primary key,
     "backupTime" text not null,
     series text,
     place integer not null,
     "createTime" text not null`,
  ),
];
