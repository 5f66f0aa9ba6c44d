import { enrollers, type Menu } from '@shared/platform';

export const noticeMenu = [
  {
    id: 'menu:notices',
    under: 'menu:teaching',
    place: 60,
    title: '微信通知',
    code: 'notice:list',
    path: '/wx/noticeList',
    component: 'notices/NoticeList',
    roles: enrollers,
  },
] as const satisfies Menu;
