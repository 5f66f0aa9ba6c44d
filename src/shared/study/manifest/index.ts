import { courseCodes } from '../course-codes/contract';
import { examPapers, homeworkPapers } from '../marking/contract';
import { questions } from '../questions/contract';
import { studentLinks } from '../student-links';
import { study } from '../student-page/contract';
import type { studyMenu } from './menu';

declare module '@shared/platform' {
  interface Areas {
    study: { menu: typeof studyMenu; topics: 'courseCode' | 'studentLink' | 'paper' };
  }
}

export const studyCalls = {
  courseCodes,
  studentLinks,
  study,
  questions,
  homeworkPapers,
  examPapers,
};
