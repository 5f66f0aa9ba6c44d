import { movingCalls, movingMenu } from '@shared/moving';
import { routesOf, type Area } from '@server/platform';
import { moveHandlers } from '../handlers';
import { moveOutHandlers } from '../leaving/handlers';
import { movingExport } from './exported';
import { movingTables } from './tables';

export const movingArea = {
  routes: routesOf(movingCalls, { moves: moveHandlers, moveOut: moveOutHandlers }),
  menu: movingMenu,
  tables: movingTables,
  words: {},
  exported: movingExport,
} satisfies Area;
