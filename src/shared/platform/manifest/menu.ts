import { button, recordButtons, type Menu } from '../access/menu';

export const platformMenu = [
  {
    id: 'menu:system',
    place: 90,
    title: '系统管理',
    path: '/isystem',
    icon: 'setting',
    roles: [],
  },
  {
    id: 'menu:dictionaries',
    under: 'menu:system',
    place: 50,
    title: '数据字典',
    code: 'dict:list',
    path: '/isystem/dict',
    component: 'dictionaries/DictionaryList',
    roles: [],
    children: recordButtons('dict', '字典', []),
  },
  { ...button('clock:confirm', '确认服务器的时间', ['manager']), under: 'menu:system', place: 100 },
] as const satisfies Menu;
