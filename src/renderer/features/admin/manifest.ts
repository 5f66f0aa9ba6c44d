import { lazy } from '@kit/page';

export const adminScreens = {
  'users/UserList': lazy(() => import('./users/UserList')),
  'roles/RoleList': lazy(() => import('./roles/RoleList')),
  'departments/DepartmentList': lazy(() => import('./departments/DepartmentList')),
  'menus/MenuList': lazy(() => import('./menus/MenuList')),
  'backups/BackupSettings': lazy(() => import('./backups/BackupSettings')),
  'sharing/SharingSettings': lazy(() => import('./sharing/SharingSettings')),
  'services/ServiceSettings': lazy(() => import('./services/ServiceSettings')),
  'announcements/AnnouncementList': lazy(() => import('./announcements/AnnouncementList')),
  'announcements/Inbox': lazy(() => import('./announcements/Inbox')),
  'diagnostics/Diagnostics': lazy(() => import('./diagnostics/Diagnostics')),
};
