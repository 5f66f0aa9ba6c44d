import { lazy } from '@kit/page';

export const overviewScreens = {
  'home/Home': lazy(() => import('./home/Home')),
  'day-closes/DayClose': lazy(() => import('./day-closes/DayClose')),
  'reports/FinanceReport': lazy(() => import('./reports/FinanceReport')),
  'reports/Arrears': lazy(() => import('./reports/Arrears')),
  'reports/LowBalances': lazy(() => import('./reports/LowBalances')),
  'reports/TeacherHours': lazy(() => import('./reports/TeacherHours')),
  'audit/AuditLog': lazy(() => import('./audit/AuditLog')),
};
