import { lazy, type ComponentType } from 'react';
import { NotFound } from './shell/NotFound';

/** What a menu entry's `component` may name. Each screen is loaded when it is first opened. */
export const screens: Record<string, ComponentType> = {
  NotFound,
  'home/Home': lazy(() => import('../features/home/Home')),
  'enrolments/SignUp': lazy(() => import('../features/enrolments/SignUp')),
  'students/StudentList': lazy(() => import('../features/students/StudentList')),
  'students/StudentDetail': lazy(() => import('../features/students/StudentDetail')),
  'classes/ClassList': lazy(() => import('../features/classes/ClassList')),
  'classes/ClassDetail': lazy(() => import('../features/classes/ClassDetail')),
  'courses/CourseList': lazy(() => import('../features/courses/CourseList')),
  'classrooms/ClassroomList': lazy(() => import('../features/classrooms/ClassroomList')),
  'charges/ChargeList': lazy(() => import('../features/charges/ChargeList')),
  'users/UserList': lazy(() => import('../features/users/UserList')),
  'roles/RoleList': lazy(() => import('../features/roles/RoleList')),
  'departments/DepartmentList': lazy(() => import('../features/departments/DepartmentList')),
  'dictionaries/DictionaryList': lazy(() => import('../features/dictionaries/DictionaryList')),
  'menus/MenuList': lazy(() => import('../features/menus/MenuList')),
  'services/ServiceSettings': lazy(() => import('../features/services/ServiceSettings')),
  'announcements/AnnouncementList': lazy(
    () => import('../features/announcements/AnnouncementList'),
  ),
  'announcements/Inbox': lazy(() => import('../features/announcements/Inbox')),
  'diagnostics/Diagnostics': lazy(() => import('../features/diagnostics/Diagnostics')),
  'audit/AuditLog': lazy(() => import('../features/audit/AuditLog')),
};
