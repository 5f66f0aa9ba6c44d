import { planningCalls, planningMenu } from '@shared/planning';
import { routesOf, type Area } from '@server/platform';
import { campusHoursHandlers } from '../hours/handlers';
import { hoursTables } from '../hours/tables';
import { planningExport } from './exported';
import { rolloverHandlers } from '../rollover/handlers';
import { rolloverTables, rolloverWords } from '../rollover/tables';

export const planningArea = {
  routes: routesOf(planningCalls, {
    campusHours: campusHoursHandlers,
    rollovers: rolloverHandlers,
  }),
  menu: planningMenu,
  tables: { ...hoursTables, ...rolloverTables },
  words: { ...rolloverWords },
  demo: () => import('./demo'),
  exported: planningExport,
} satisfies Area;
