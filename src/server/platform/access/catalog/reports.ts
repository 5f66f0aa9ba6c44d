import { button, cashiers, office, type CatalogEntry } from './entries';

export const reports: CatalogEntry[] = [
  {
    id: 'menu:dayClose',
    title: '日结',
    code: 'dayClose:list',
    path: '/finance/dayClose',
    component: 'day-closes/DayClose',
    roles: cashiers,
    children: [button('dayClose:close', '办理日结', cashiers)],
  },
  {
    id: 'menu:financeReport',
    title: '财务报表',
    code: 'report:finance',
    path: '/finance/report',
    component: 'reports/FinanceReport',
    roles: ['manager', 'finance'],
    children: [button('report:export', '导出各种报表和名单', ['manager', 'finance'])],
  },
  {
    id: 'menu:arrears',
    title: '欠费名单',
    code: 'report:arrears',
    path: '/finance/arrears',
    component: 'reports/Arrears',
    roles: cashiers,
  },
  {
    id: 'menu:lowBalances',
    title: '待续费',
    code: 'report:lowBalance',
    path: '/finance/lowBalances',
    component: 'reports/LowBalances',
    roles: office,
  },
  {
    id: 'menu:teacherHours',
    title: '教师课时',
    code: 'report:teacherHours',
    path: '/finance/teacherHours',
    component: 'reports/TeacherHours',
    roles: ['manager', 'academic', 'finance'],
  },
];
