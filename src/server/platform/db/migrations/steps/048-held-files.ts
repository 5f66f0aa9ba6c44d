// A move's attachments wait for as long as the sheet that lists them.
import type { Migration } from '../schema';

export const heldFiles: Migration = () => [
  `alter table file add column "heldFor" text references "moveInSheet" (id) on delete set null`,
  `create index file_held_for on file ("heldFor")`,
];
