import type { Migration } from '../schema';

export const outcomes: Migration = () => [
  `alter table "importJob" add column "aliveTime" text`,
  `alter table "importJob" add column ending text`,
  `alter table message add column "wechatError" text`,
];
