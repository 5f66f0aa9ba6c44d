import { examAddresses } from '../addresses/contract';
import { candidates } from '../candidates';
import { grades } from '../grades/contract';
import { irregularities } from '../irregularities';
import { examMail } from '../mail';
import { examResults } from '../results/contract';
import { exams } from '../sittings/contract';
import type { examMenu } from './menu';

declare module '@shared/platform' {
  interface Areas {
    exams: { menu: typeof examMenu; topics: 'exam' };
  }
}

export const examCalls = {
  exams,
  candidates,
  grades,
  examAddresses,
  examResults,
  examMail,
  irregularities,
};
