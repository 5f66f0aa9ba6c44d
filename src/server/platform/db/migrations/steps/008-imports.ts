import type { Migration } from '../schema';

export const imports: Migration = ({ table }) => [
  table(
    'importJob',
    `"userId" text not null,
     "jobId" text not null,
     total integer not null,
     done integer not null,
     "isCancelled" integer not null,
     "createTime" text not null,
     primary key ("userId", "jobId")`,
  ),
];
