import { movingCalls, movingMenu } from '@shared/moving';
import { routesOf, type Area } from '@server/platform';
import { moveHandlers } from '../handlers';
import { movingTables } from './tables';

export const movingArea = {
  routes: routesOf(movingCalls, { moves: moveHandlers }),
  menu: movingMenu,
  tables: movingTables,
  words: {},
} satisfies Area;
