import type { Menu } from '@shared/platform';
import { rolloverMenu } from '../rollover/menu';

export const planningMenu = [
  {
    id: 'menu:planning',
    place: 55,
    title: '排课与续班',
    path: '/planning',
    icon: 'calendar',
    roles: [],
  },
  ...rolloverMenu,
] as const satisfies Menu;
