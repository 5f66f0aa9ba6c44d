import {
  button,
  planners,
  recordButtons,
  sheetButtons,
  subpage,
  type Menu,
  type RoleCode,
} from '@shared/platform';

/** Those who see whole phone numbers, without which nobody can follow a family up. */
const recruiters: RoleCode[] = ['manager', 'desk'];

export const deskMenu = [
  {
    id: 'menu:signUp',
    place: 10,
    title: '报名缴费',
    code: 'charge:add',
    path: '/edu/studentClazz/enrol',
    component: 'enrolments/SignUp',
    icon: 'pay-circle',
    roles: ['manager', 'desk'],
  },
  {
    id: 'menu:recruiting',
    place: 20,
    title: '招生管理',
    path: '/recruiting',
    icon: 'star',
    roles: [],
    children: [
      {
        id: 'menu:leads',
        title: '意向学员',
        code: 'lead:list',
        path: '/bf/edu/student/InterestedStudentList',
        component: 'leads/LeadList',
        roles: recruiters,
        children: [
          subpage('意向学员详情', '/interestedStudent/detail', 'leads/LeadDetail', recruiters),
          ...recordButtons('lead', '意向学员', recruiters),
          ...sheetButtons('lead', recruiters, recruiters),
          button('lead:chat', '记录沟通', recruiters),
          button('lead:assign', '更换负责老师', recruiters),
          button('lead:trial', '预约与登记试听', recruiters),
        ],
      },
      {
        id: 'menu:funnel',
        title: '招生漏斗',
        code: 'lead:funnel',
        path: '/edu/interestedStudent/funnelReport',
        component: 'leads/Funnel',
        roles: recruiters,
      },
    ],
  },
  {
    id: 'menu:rollCalls',
    under: 'menu:teaching',
    place: 20,
    title: '点名',
    code: 'rollCall:take',
    path: '/rollCall/lessons',
    component: 'roll-calls/RollCallList',
    roles: ['manager', 'academic', 'teacher'],
    children: [
      subpage('点名', '/rollCall', 'roll-calls/RollCall', ['manager', 'academic', 'teacher']),
      button('rollCall:any', '为别人的课点名、更正往日的点名', planners),
    ],
  },
] as const satisfies Menu;
