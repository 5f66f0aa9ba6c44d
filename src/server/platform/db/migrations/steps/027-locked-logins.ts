import type { Migration } from '../schema';

export const lockedLogins: Migration = () => [`alter table session add column "lockTime" text`];
