import { button, enrollers, type Menu } from '@shared/platform';
import { enquiryMenu } from '../enquiries/menu';
import { feedbackMenu } from '../feedback/menu';

export const familyMenu = [
  {
    ...button('student:familyLink', '出示与作废家长链接', enrollers),
    under: 'menu:students',
    place: 100,
  },
  {
    id: 'menu:familyRequests',
    under: 'menu:teaching',
    place: 45,
    title: '家长申请',
    code: 'familyRequest:list',
    path: '/edu/familyRequest/requestList',
    component: 'requests/FamilyRequestList',
    roles: enrollers,
    children: [
      button('familyRequest:answer', '处理家长申请', enrollers),
      button('familyRequest:rules', '修改家长自助规则', []),
    ],
  },
  ...feedbackMenu,
  ...enquiryMenu,
] as const satisfies Menu;
