import type { Migration } from '../schema';

export const stockLists: Migration = () => [
  `create index stock_move_time on "stockMove" ("campusId", "createTime")`,
  `create index charge_unclassed on charge ("campusId", kind, status, "endDate", id) where kind <> 'class'`,
];
