import type { Migration } from '../schema';

export const stockLists: Migration = () => [
  `create index stock_move_time on "stockMove" ("campusId", "createTime")`,
];
