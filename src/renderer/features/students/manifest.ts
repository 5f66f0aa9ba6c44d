import { lazy } from '@kit/page/lazy';

export const studentScreens = {
  'students/StudentList': lazy(() => import('./records/StudentList')),
};
