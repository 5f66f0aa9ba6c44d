import { button, enrollers, type Menu } from '@shared/platform';

export const familyMenu = [
  {
    ...button('student:familyLink', '出示与作废家长链接', enrollers),
    under: 'menu:students',
    place: 100,
  },
] as const satisfies Menu;
