import type { Menu } from '@shared/platform';

export const planningMenu = [
  {
    id: 'menu:planning',
    place: 55,
    title: '排课与续班',
    path: '/planning',
    icon: 'calendar',
    roles: [],
  },
] as const satisfies Menu;
