import { lazy } from '@kit/page';

export const studentScreens = {
  'students/StudentList': lazy(() => import('./records/StudentList')),
  'students/CustomFieldList': lazy(() => import('./custom-fields/CustomFieldList')),
};
