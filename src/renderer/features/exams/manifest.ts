import { lazy } from '@kit/page';

export const examScreens = {
  'exams/ExamList': lazy(() => import('./sittings/ExamList')),
  'exams/ExamDetail': lazy(() => import('./detail/ExamDetail')),
};
