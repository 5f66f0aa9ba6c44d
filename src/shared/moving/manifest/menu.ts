import { button, type Menu } from '@shared/platform';

export const movingMenu = [
  {
    id: 'menu:moveIn',
    under: 'menu:system',
    place: 75,
    title: '迁入与迁出',
    code: 'move:in',
    path: '/isystem/moveIn',
    component: 'MoveIn',
    roles: [],
    children: [button('move:out', '迁出全部数据', [])],
  },
] as const satisfies Menu;
