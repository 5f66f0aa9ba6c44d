import type { Migration } from '../schema';

export const signIn: Migration = ({ table, recordTable }) => [
  recordTable(
    'service',
    `code text not null unique,
     name text not null,
     "isEnabled" integer not null,
     settings text not null,
     secrets text not null`,
  ),
  table(
    'smsCode',
    `phone text not null,
     purpose text not null,
     "userId" text references account (id) on delete cascade,
     "codeHash" text not null,
     "triesLeft" integer not null,
     "expireTime" text not null,
     primary key (phone, purpose)`,
  ),
  table(
    'attempt',
    `id text not null primary key,
     kind text not null,
     subject text not null,
     "createTime" text not null`,
  ),
  `create index attempt_recent on attempt (kind, subject, "createTime")`,
];
