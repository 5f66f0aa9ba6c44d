import { lazy } from '@kit/page';

export const familyScreens = {
  'requests/FamilyRequestList': lazy(() => import('./requests/FamilyRequestList')),
};
