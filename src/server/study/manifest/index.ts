import { studyCalls, studyMenu } from '@shared/study';
import { routesOf, type Area } from '@server/platform';
import { courseCodeHandlers } from '../course-codes/handlers';
import { paperHandlers } from '../marking/handlers';
import { questionHandlers } from '../questions/handlers';
import { studentLinkHandlers } from '../student-links/handlers';
import { studyHandlers } from '../student-page/handlers';
import { studyExport } from './exported';
import { paperTables, type PaperTables } from './tables/papers';
import { studyTables, type StudyTables } from './tables/student-page';
import { studyWords } from './words';

declare module '@server/platform' {
  interface Tables extends PaperTables, StudyTables {}
}

export const studyArea = {
  routes: routesOf(studyCalls, {
    courseCodes: courseCodeHandlers,
    studentLinks: studentLinkHandlers,
    study: studyHandlers,
    questions: questionHandlers,
    homeworkPapers: paperHandlers('homework'),
    examPapers: paperHandlers('exam'),
  }),
  menu: studyMenu,
  tables: { ...paperTables, ...studyTables },
  words: studyWords,
  exported: studyExport,
  demo: () => import('./demo'),
} satisfies Area;
