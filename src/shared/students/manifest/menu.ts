import {
  button,
  cashiers,
  enrollers,
  instructors,
  office,
  recordButtons,
  sheetButtons,
  type Menu,
} from '@shared/platform';

export const studentMenu = [
  {
    id: 'menu:students',
    place: 30,
    title: '学员管理',
    code: 'student:list',
    path: '/edu/student/studentList',
    component: 'students/StudentList',
    icon: 'team',
    roles: office,
    children: [
      {
        id: 'menu:studentDetail',
        title: '学员详情',
        path: '/student/detail',
        component: 'students/StudentDetail',
        hidden: true,
        roles: office,
      },
      ...recordButtons('student', '学员', enrollers),
      ...sheetButtons('student', enrollers, office),
      button('student:file', '学员附件', enrollers),
      button('student:kebiao', '查看学员课表', office),
      button('student:kaoqin', '查看学员考勤', office),
      button('student:pingjia', '教师评价', instructors),
      button('student:grade', '查看考试成绩', enrollers),
      button('student:bind', '绑定家长微信', enrollers),
      button('student:link', '生成与作废学习链接', enrollers),
      button('student:suspend', '停课与复课', enrollers),
      button('student:archive', '归档与恢复', ['manager', 'desk']),
      button('student:merge', '合并重复档案', ['manager']),
      button('student:anonymise', '抹去个人信息', ['manager']),
      button('student:charge', '查看学员费用', cashiers),
    ],
  },
  {
    // Apart from any page, since phones show on several: granting a page must not bring these.
    id: 'menu:privacy',
    place: 40,
    title: '家长电话',
    path: '/privacy',
    roles: [],
    children: [
      button('student:phone', '直接看到完整电话', ['manager', 'desk']),
      button('student:reveal', '逐个查看完整电话（记入日志）', office),
    ],
  },
] as const satisfies Menu;
