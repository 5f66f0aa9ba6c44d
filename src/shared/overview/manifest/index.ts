import { audit } from '../audit';
import { finder } from '../finder';
import { home } from '../home';
import { reports } from '../reports/contract';
import { reportSheets } from '../reports/sheet-calls';
import { studentCare } from '../student-care';
import type { overviewMenu } from './menu';

declare module '@shared/platform' {
  interface Areas {
    overview: { menu: typeof overviewMenu; topics: never };
  }
}

export const overviewCalls = { audit, home, reports, reportSheets, finder, studentCare };
