import { button, enrollers, instructors, planners, type Menu } from '@shared/platform';
import { renewalMenu } from '../renewals/menu';
import { rolloverMenu } from '../rollover/menu';
import { timetableMenu } from '../timetable/menu';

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
  ...renewalMenu,
  {
    id: 'menu:board',
    under: 'menu:planning',
    place: 10,
    title: '校区课表',
    code: 'board:list',
    path: '/planning/board',
    component: 'board/CampusBoard',
    roles: enrollers,
  },
  {
    id: 'menu:teacherTimes',
    under: 'menu:planning',
    place: 50,
    title: '教师时间与请假',
    code: 'teacherTime:list',
    path: '/planning/teacherTimes',
    component: 'teacher-leave/TeacherTimes',
    roles: instructors,
    children: [
      button('teacherTime:any', '查看其他教师的', enrollers),
      button('teacherTime:edit', '登记请假、设置可上课时间', planners),
    ],
  },
  {
    id: 'menu:closures',
    under: 'menu:planning',
    place: 55,
    title: '临时停课',
    code: 'closure:list',
    path: '/planning/closures',
    component: 'closures/ClosureList',
    roles: enrollers,
    children: [button('closure:add', '停课并通知家长', planners)],
  },
  ...timetableMenu,
] as const satisfies Menu;
