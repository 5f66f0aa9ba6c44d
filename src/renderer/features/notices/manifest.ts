import { lazy } from '@kit/page';

export const noticeScreens = {
  'notices/NoticeList': lazy(() => import('./sending/NoticeList')),
};
