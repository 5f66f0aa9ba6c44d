import { lazy } from '@kit/page';

export const movingScreens = {
  MoveIn: lazy(() => import('./MoveIn')),
};
