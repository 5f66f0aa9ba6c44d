import { examCalls, examMenu } from '@shared/exams';
import { routesOf, type Area } from '@server/platform';
import { examAddressHandlers } from '../addresses/handlers';
import { candidateHandlers } from '../candidates/handlers';
import { gradeHandlers } from '../grades/handlers';
import { irregularityHandlers } from '../irregularities/handlers';
import { examMailHandlers } from '../mail/handlers';
import { examResultHandlers } from '../results/handlers';
import { examHandlers } from '../sittings/handlers';
import { examExport } from './exported';
import { examTables } from './tables';
import { examWords } from './words';

export const examArea = {
  routes: routesOf(examCalls, {
    exams: examHandlers,
    candidates: candidateHandlers,
    grades: gradeHandlers,
    examAddresses: examAddressHandlers,
    examResults: examResultHandlers,
    examMail: examMailHandlers,
    irregularities: irregularityHandlers,
  }),
  menu: examMenu,
  tables: examTables,
  words: examWords,
  exported: examExport,
  demo: () => import('./demo'),
} satisfies Area;
