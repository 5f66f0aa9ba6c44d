import { button, markers, planners, sheetButtons, type Menu } from '@shared/platform';

export const studyMenu = [
  {
    id: 'menu:marking',
    under: 'menu:teaching',
    place: 30,
    title: '作业与考试批改',
    code: 'paper:list',
    path: '/edu/studentAnswer/answerList',
    component: 'marking/MarkingDesk',
    roles: markers,
    children: [
      button('paper:mark', '批改', markers),
      button('paper:delete', '删除答卷', planners),
      ...sheetButtons('paper', markers, markers),
    ],
  },
] as const satisfies Menu;
