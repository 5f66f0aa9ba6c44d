import { familyCalls, familyMenu } from '@shared/family';
import { requireChild, routesOf, type Area } from '@server/platform';
import { examsOfChild } from '@server/exams';
import { linkHandlers } from '../links/handlers';
import { calendarHandlers } from '../page/calendar';
import { listHistory } from '../page/history';
import { homeHandlers } from '../page/home';
import { listOrders } from '../page/orders';
import { answeringHandlers, moveRequests } from '../requests/answering-handlers';
import { askingHandlers } from '../requests/asking-handlers';
import { choiceHandlers } from '../requests/choice-handlers';
import { answerRenewals } from '../requests/errands/renewal';
import { familyRuleHandlers } from '../requests/rules';
import { storeEndings } from '../requests/view';
import { linkTables, type LinkTables } from './tables/links';
import { requestTables, type RequestTables } from './tables/requests';
import { familyWords } from './words';

declare module '@server/platform' {
  interface Tables extends LinkTables, RequestTables {}
}

export const familyArea = {
  routes: routesOf(familyCalls, {
    familyLinks: linkHandlers,
    familyHome: homeHandlers,
    familyRecords: {
      history: listHistory,
      orders: listOrders,
      exams: ({ studentId }, context) => examsOfChild(context, requireChild(context, studentId).id),
    },
    familyCalendar: calendarHandlers,
    familyAsks: askingHandlers,
    familyChoices: choiceHandlers,
    familyRequests: answeringHandlers,
    familyRules: familyRuleHandlers,
  }),
  menu: familyMenu,
  tables: {
    ...linkTables,
    ...requestTables,
  },
  words: familyWords,
  hooks: {
    chargesSold: answerRenewals,
    dayBegun: storeEndings,
    studentMoved: moveRequests,
  },
  demo: () => import('./demo'),
} satisfies Area;
