import { planningCalls, planningMenu } from '@shared/planning';
import { routesOf, type Area } from '@server/platform';
import { campusHoursHandlers } from '../hours/handlers';
import { hoursTables } from '../hours/tables';
import { planningExport } from './exported';

export const planningArea = {
  routes: routesOf(planningCalls, {
    campusHours: campusHoursHandlers,
  }),
  menu: planningMenu,
  tables: { ...hoursTables },
  words: {},
  demo: () => import('./demo'),
  exported: planningExport,
} satisfies Area;
