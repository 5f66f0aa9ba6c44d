import {
  button,
  recordButtons,
  sheetButtons,
  subpage,
  type CatalogEntry,
  type RoleCode,
} from './entries';

/** Those who see whole phone numbers, without which nobody can follow a family up. */
const recruiters: RoleCode[] = ['manager', 'desk'];

export const leads: CatalogEntry[] = [
  {
    id: 'menu:recruiting',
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
];
