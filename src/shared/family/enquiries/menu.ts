import { button, type Menu } from '@shared/platform';
import { recruiters } from '@shared/desk';

export const enquiryMenu = [
  {
    id: 'menu:enquiries',
    under: 'menu:recruiting',
    place: 100,
    title: '在线咨询',
    code: 'enquiry:list',
    path: '/edu/enquiry/enquiryList',
    component: 'enquiries/Enquiries',
    roles: recruiters,
    children: [button('enquiry:code', '新增与停用咨询二维码', recruiters)],
  },
] as const satisfies Menu;
