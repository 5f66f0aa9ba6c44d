import { button, instructors, markers, subpage, type Menu } from '@shared/platform';

export const feedbackMenu = [
  {
    ...subpage('课后反馈', '/rollCall/feedback', 'feedback/WriteFeedback', markers),
    under: 'menu:rollCalls',
    place: 100,
  },
  { ...button('feedback:write', '写课后反馈', markers), under: 'menu:rollCalls', place: 110 },
  { ...button('feedback:list', '查看课后反馈', instructors), under: 'menu:classes', place: 100 },
] as const satisfies Menu;
