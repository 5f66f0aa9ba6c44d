import { categories } from '../categories';
import { chapters } from '../chapters';
import { courses } from '../courses/contract';
import { lessons } from '../lessons/contract';
import { examLibraries, homeworkLibraries } from '../libraries';
import { schoolTerms } from '../school-terms';
import { courseExams, lessonHomework } from '../set-work';
import { timetables } from '../timetables';
import { videos, videoUploads } from '../videos/contract';
import type { curriculumMenu } from './menu';

declare module '@shared/platform' {
  interface Areas {
    curriculum: {
      menu: typeof curriculumMenu;
      topics: 'course' | 'lesson' | 'video' | 'timetable' | 'library' | 'term';
    };
  }
}

export const curriculumCalls = {
  courses,
  categories,
  chapters,
  lessons,
  timetables,
  videos,
  videoUploads,
  homeworkLibraries,
  examLibraries,
  lessonHomework,
  courseExams,
  schoolTerms,
};
