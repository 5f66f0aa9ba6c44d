import { planningCalls, planningMenu } from '@shared/planning';
import { routesOf, type Area } from '@server/platform';
import { hoursTables } from '../hours/tables';

export const planningArea = {
  routes: routesOf(planningCalls, {}),
  menu: planningMenu,
  tables: { ...hoursTables },
  words: {},
  demo: () => import('./demo'),
} satisfies Area;
