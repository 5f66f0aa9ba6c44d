import { lazy } from '@kit/page/lazy';

export const noticeScreens = {
  'notices/NoticeList': lazy(() => import('./sending/NoticeList')),
};
