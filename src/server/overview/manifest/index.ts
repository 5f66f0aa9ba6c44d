import { overviewCalls, overviewMenu } from '@shared/overview';
import { routesOf, type Area } from '@server/platform';
import { auditHandlers } from '../audit/handlers';
import { finderHandlers } from '../finder/handlers';
import { homeHandlers } from '../home/handlers';
import { reportHandlers } from '../reports/handlers';
import { reportSheetHandlers } from '../reports/sheets';
import { eraseAgain } from '../student-care/erase';
import { familyJoined, familyParted } from '../student-care/family-money';
import { studentCareHandlers } from '../student-care/handlers';
import { overviewWords } from './words';

export const overviewArea = {
  routes: routesOf(overviewCalls, {
    audit: auditHandlers,
    home: homeHandlers,
    reports: reportHandlers,
    reportSheets: reportSheetHandlers,
    finder: finderHandlers,
    studentCare: studentCareHandlers,
  }),
  menu: overviewMenu,
  tables: {},
  words: overviewWords,
  hooks: { eraseAgain, familyJoined, familyParted },
  demo: () => import('./demo'),
} satisfies Area;
