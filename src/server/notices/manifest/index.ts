import { noticeCalls, noticeMenu } from '@shared/notices';
import { routesOf, type Area } from '@server/platform';
import { noteLessonsUsed } from '../news/lesson-used';
import { noteTimes } from '../news/time-change';
import { noticeHandlers } from '../sending/handlers';
import { announcePassage, retractPassage } from '../sending/passages';
import { failPostdated } from '../sending/withdraw';
import { wechatHandlers } from '../wechat/handlers';
import { endWithGuardian, endWithLinks } from '../wechat/unbinding';
import { noticeExport } from './exported';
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
  exported: noticeExport,
  hooks: {
    clockRanAhead: failPostdated,
    doorPassed: announcePassage,
    familyLinksRevoked: endWithLinks,
    guardianLeaving: endWithGuardian,
    lessonsChanging: noteTimes,
    lessonsPosted: noteLessonsUsed,
    passageUndone: retractPassage,
  },
  demo: () => import('./demo'),
} satisfies Area;
