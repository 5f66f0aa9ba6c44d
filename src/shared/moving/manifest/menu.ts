import type { Menu } from '@shared/platform';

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
  },
] as const satisfies Menu;
