import { planners, type Menu } from '@shared/platform';

export const timetableMenu = [
  {
    id: 'menu:timetable',
    under: 'menu:planning',
    place: 20,
    title: '自动排课',
    code: 'termPlan:propose',
    path: '/planning/timetable',
    component: 'timetable/Timetabler',
    roles: planners,
  },
] as const satisfies Menu;
