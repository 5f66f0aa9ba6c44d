import { familyCalls, familyMenu } from '@shared/family';
import { requireChild, routesOf, type Area } from '@server/platform';
import { examsOfChild } from '@server/exams';
import { codeHandlers } from '../enquiries/codes';
import { inboxHandlers } from '../enquiries/inbox';
import { formOf } from '../enquiries/offer';
import { prepareEnquiry } from '../enquiries/receive';
import { referralHandlers } from '../enquiries/referrals';
import { familyFeedbackHandlers } from '../feedback/for-family';
import { feedbackHandlers } from '../feedback/handlers';
import { followLeaver, linkHandlers } from '../links/handlers';
import { calendarHandlers } from '../page/calendar';
import { listHistory } from '../page/history';
import { homeHandlers } from '../page/home';
import { listOrders } from '../page/orders';
import { payingHandlers } from '../paying/handlers';
import { pictureHandlers } from '../pictures/handlers';
import { answeringHandlers, moveRequests } from '../requests/answering-handlers';
import { askingHandlers } from '../requests/asking-handlers';
import { choiceHandlers } from '../requests/choice-handlers';
import { answerRenewals } from '../requests/errands/renewal';
import { familyRuleHandlers } from '../requests/rules';
import { storeEndings } from '../requests/view';
import { familyExport } from './exported';
import { enquiryTables, type EnquiryTables } from './tables/enquiries';
import { feedbackTables, type FeedbackTables } from './tables/feedback';
import { linkTables, type LinkTables } from './tables/links';
import { requestTables, type RequestTables } from './tables/requests';
import { familyWords } from './words';

declare module '@server/platform' {
  interface Tables extends LinkTables, RequestTables, FeedbackTables, EnquiryTables {}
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
    familyPaying: payingHandlers,
    familyCalendar: calendarHandlers,
    familyPictures: pictureHandlers,
    familyAsks: askingHandlers,
    familyChoices: choiceHandlers,
    familyRequests: answeringHandlers,
    familyRules: familyRuleHandlers,
    lessonFeedback: feedbackHandlers,
    familyFeedback: familyFeedbackHandlers,
    enquiryCodes: codeHandlers,
    enquiries: inboxHandlers,
    enquiryForm: { form: formOf, send: { prepare: prepareEnquiry } },
    familyReferrals: referralHandlers,
  }),
  menu: familyMenu,
  tables: {
    ...linkTables,
    ...requestTables,
    ...feedbackTables,
    ...enquiryTables,
  },
  words: familyWords,
  exported: familyExport,
  hooks: {
    chargesSold: answerRenewals,
    dayBegun: storeEndings,
    guardianLeaving: followLeaver,
    studentMoved: moveRequests,
  },
  demo: () => import('./demo'),
} satisfies Area;
