import { lazy } from '@kit/page';

export const familyScreens = {
  'requests/FamilyRequestList': lazy(() => import('./requests/FamilyRequestList')),
  'enquiries/Enquiries': lazy(() => import('./enquiries/Enquiries')),
  'feedback/WriteFeedback': lazy(() => import('./feedback/WriteFeedback')),
};
