import { lazy } from '@kit/page/lazy';

export const studyScreens = {
  'marking/MarkingDesk': lazy(() => import('./marking/MarkingDesk')),
};
