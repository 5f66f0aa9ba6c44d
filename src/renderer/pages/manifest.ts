import { lazy } from '@kit/page';

export const pageScreens = {
  'students/StudentDetail': lazy(() => import('./StudentDetail')),
  'classes/ClassDetail': lazy(() => import('./class/ClassDetail')),
  'courses/CourseDetail': lazy(() => import('./CourseDetail')),
  'scheduling/ClassLessonDetail': lazy(() => import('./class/ClassLessonDetail')),
  'libraries/LibraryDetail': lazy(() => import('./LibraryDetail')),
};
