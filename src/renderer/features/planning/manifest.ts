import { lazy } from '@kit/page';

export const planningScreens = {
  'rollover/RolloverList': lazy(() => import('./rollover/RolloverList')),
  'rollover/RolloverPage': lazy(() => import('./rollover/RolloverPage')),
};
