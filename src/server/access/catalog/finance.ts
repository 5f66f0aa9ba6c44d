import { button, cashiers, sheetButtons, type CatalogEntry } from './entries';
import { reports } from './reports';

export const finance: CatalogEntry = {
  id: 'menu:finance',
  title: '财务管理',
  path: '/finance',
  icon: 'account-book',
  roles: [],
  children: [
    {
      id: 'menu:charges',
      title: '收费记录',
      code: 'charge:list',
      path: '/edu/charge/chargeList',
      component: 'charges/ChargeList',
      roles: cashiers,
      children: [
        ...sheetButtons('charge', ['manager'], cashiers),
        button('charge:opening', '导入期初余额', ['manager', 'finance']),
        button('charge:override', '批准超出收费限额', ['manager']),
        button('charge:void', '作废（未消课、未日结）', cashiers),
        button('charge:reverse', '冲正（已消课或已日结）', ['manager', 'finance']),
        button('charge:writeOff', '核销欠款', ['manager', 'finance']),
      ],
    },
    ...reports,
  ],
};
