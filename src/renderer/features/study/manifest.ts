import { lazy } from '@kit/page';

export const studyScreens = {
  'marking/MarkingDesk': lazy(() => import('./marking/MarkingDesk')),
};
