import { noticeCalls, noticeMenu } from '@shared/notices';
import { routesOf, type Area } from '@server/platform';
import { noticeHandlers } from '../sending/handlers';
import { failPostdated } from '../sending/postdated';
import { wechatHandlers } from '../wechat/handlers';
import { wechatTables } from './tables';
import { noticeWords } from './words';

export const noticeArea = {
  routes: routesOf(noticeCalls, {
    wechat: wechatHandlers,
    notices: noticeHandlers,
  }),
  menu: noticeMenu,
  tables: wechatTables,
  words: noticeWords,
  hooks: { clockRanAhead: failPostdated },
  demo: () => import('./demo'),
} satisfies Area;
