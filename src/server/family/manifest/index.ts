import { familyCalls, familyMenu } from '@shared/family';
import { requireChild, routesOf, type Area } from '@server/platform';
import { examsOfChild } from '@server/exams';
import { linkHandlers } from '../links/handlers';
import { calendarHandlers } from '../page/calendar';
import { listHistory } from '../page/history';
import { homeHandlers } from '../page/home';
import { listOrders } from '../page/orders';
import { linkTables, type LinkTables } from './tables/links';
import { familyWords } from './words';

declare module '@server/platform' {
  interface Tables extends LinkTables {}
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
  }),
  menu: familyMenu,
  tables: {
    ...linkTables,
  },
  words: familyWords,
} satisfies Area;
