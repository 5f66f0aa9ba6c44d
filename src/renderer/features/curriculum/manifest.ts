import { lazy } from '@kit/page';

export const curriculumScreens = {
  'courses/CourseList': lazy(() => import('./courses/CourseList')),
  'categories/CategoryList': lazy(() => import('./categories/CategoryList')),
  'lessons/LessonDetail': lazy(() => import('./lessons/LessonDetail')),
  'timetables/CourseSchedule': lazy(() => import('./timetables/CourseSchedule')),
  'timetables/TimetableCalendar': lazy(() => import('./timetables/TimetableCalendar')),
  'timetables/TimetableList': lazy(() => import('./timetables/TimetableList')),
  'terms/TermList': lazy(() => import('./terms/TermList')),
  'videos/VideoLibrary': lazy(() => import('./videos/VideoLibrary')),
  'libraries/LibraryList': lazy(() => import('./libraries/LibraryList')),
};
