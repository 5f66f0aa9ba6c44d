import { lazy } from '@kit/page/lazy';

export const examScreens = {
  'exams/ExamList': lazy(() => import('./sittings/ExamList')),
  'exams/ExamDetail': lazy(() => import('./detail/ExamDetail')),
};
