import type { Migration } from '../schema';

export const dayCloses: Migration = ({ table, forbid }) => [
  table(
    'dayClose',
    `id text not null primary key,
     "campusId" text not null references department (id),
     "day" text not null,
     "closerId" text not null references account (id),
     "createTime" text not null,
     unique ("campusId", "day")`,
  ),
  forbid('dayClose', 'update', 'delete'),
];
