import { button, planners, subpage, type Menu } from '@shared/platform';

export const rolloverMenu = [
  {
    id: 'menu:rollovers',
    under: 'menu:planning',
    place: 30,
    title: '学期结转',
    code: 'rollover:list',
    path: '/planning/rollovers',
    component: 'rollover/RolloverList',
    roles: planners,
    children: [
      subpage('结转方案', '/planning/rollover', 'rollover/RolloverPage', planners),
      button('rollover:edit', '编辑草稿', planners),
      button('rollover:publish', '发布和撤回', planners),
    ],
  },
] as const satisfies Menu;
