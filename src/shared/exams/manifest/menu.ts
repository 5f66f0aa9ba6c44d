import {
  button,
  enrollers,
  planners,
  recordButtons,
  subpage,
  type Menu,
  type RoleCode,
  type Subpage,
} from '@shared/platform';

/** Each opens the exam's page at one of its tabs. */
const examPage = (
  title: string,
  path: string,
  roles: readonly RoleCode[],
): Subpage<'exams/ExamDetail'> => subpage(title, path, 'exams/ExamDetail', roles);

export const examMenu = [
  {
    id: 'menu:exams',
    place: 70,
    title: '考试管理',
    code: 'exam:list',
    path: '/edu/examination/examinationList',
    component: 'exams/ExamList',
    icon: 'trophy',
    roles: enrollers,
    children: [
      examPage('考试详情', '/examination/detail', enrollers),
      examPage('收件地址', '/checkAddressList', enrollers),
      examPage('名次奖', '/rankingAwardList', enrollers),
      examPage('特优校区', '/exceptionalMeritList', enrollers),
      examPage('违规校区', '/irregularCampus', []),
      examPage('奖品统计', '/prizeStatisticsList', enrollers),
      ...recordButtons('exam', '考试', []),
      button('exam:signUp', '考试报名', enrollers),
      button('exam:grade', '录入成绩', planners),
      button('exam:publish', '发布与更正成绩', []),
      button('exam:irregular', '管理违规校区', []),
      button('exam:mail', '登记邮寄', []),
      button('exam:export', '导出', enrollers),
    ],
  },
] as const satisfies Menu;
