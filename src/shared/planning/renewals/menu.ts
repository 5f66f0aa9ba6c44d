import { button, enrollers, type Menu } from '@shared/platform';

export const renewalMenu = [
  {
    id: 'menu:termRenewals',
    under: 'menu:planning',
    place: 40,
    title: '续班',
    code: 'renewal:list',
    path: '/planning/renewals',
    component: 'renewals/Renewals',
    roles: enrollers,
    children: [button('renewal:follow', '邀请、登记意向和调整保留的名额', enrollers)],
  },
] as const satisfies Menu;
