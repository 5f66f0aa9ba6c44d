import { curriculumCalls, curriculumMenu } from '@shared/curriculum';
import { routesOf, type Area, type Context } from '@server/platform';
import { categoryHandlers } from '../categories/handlers';
import { chapterHandlers } from '../chapters/handlers';
import { courseHandlers } from '../courses/handlers';
import { lessonHandlers } from '../lessons/handlers';
import { examLibraryHandlers, homeworkLibraryHandlers } from '../libraries/handlers';
import { courseExamHandlers } from '../set-work/exams';
import { lessonHomeworkHandlers } from '../set-work/homework';
import { schoolTermHandlers } from '../terms/handlers';
import { timetableHandlers } from '../timetables/handlers';
import { sweepUploads } from '../videos/abandon';
import { videoHandlers } from '../videos/handlers';
import { videoUploadHandlers } from '../videos/upload-handlers';
import { curriculumExport } from './exported';
import { courseSources } from './lookups';
import { curriculumTables } from './tables';
import { curriculumWords } from './words';

declare module '@server/platform' {
  interface Hooks {
    /** A course's or a timetable's lesson is about to be put on `day`. */
    lessonDated(context: Context, campusId: string | undefined, day: string): Promise<void>;
  }
}

export const curriculumArea = {
  routes: routesOf(curriculumCalls, {
    courses: courseHandlers,
    categories: categoryHandlers,
    chapters: chapterHandlers,
    lessons: lessonHandlers,
    timetables: timetableHandlers,
    videos: videoHandlers,
    videoUploads: videoUploadHandlers,
    homeworkLibraries: homeworkLibraryHandlers,
    examLibraries: examLibraryHandlers,
    lessonHomework: lessonHomeworkHandlers,
    courseExams: courseExamHandlers,
    schoolTerms: schoolTermHandlers,
  }),
  menu: curriculumMenu,
  tables: curriculumTables,
  words: curriculumWords,
  exported: curriculumExport,
  lookups: courseSources,
  hooks: { sweep: ({ database, dataDir, epochMs }) => sweepUploads(database.db, dataDir, epochMs) },
  demo: () => import('./demo'),
} satisfies Area;
