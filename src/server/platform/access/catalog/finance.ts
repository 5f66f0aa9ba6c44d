import { button, cashiers, recordButtons, sheetButtons, type CatalogEntry } from './entries';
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
    {
      id: 'menu:refunds',
      title: '退费记录',
      code: 'refund:list',
      path: '/edu/returnCharge/returnChargeList',
      component: 'refunds/RefundList',
      roles: cashiers,
      children: [button('refund:export', '导出', cashiers)],
    },
    {
      id: 'menu:refundRequests',
      title: '退费审批',
      path: '/edu/returnCharge/requestList',
      component: 'refunds/RequestList',
      roles: cashiers,
      children: [
        button('refund:add', '办理退费', cashiers),
        button('refund:approve', '审批大额退费', ['manager', 'finance']),
      ],
    },
    ...reports,
    {
      id: 'menu:discounts',
      title: '优惠与规则',
      code: 'discount:list',
      path: '/edu/discount/discountList',
      component: 'discounts/DiscountList',
      roles: ['manager', 'finance'],
      children: [
        ...recordButtons('discount', '优惠方案', []),
        button('charge:rules', '修改收退费规则', []),
      ],
    },
  ],
};
