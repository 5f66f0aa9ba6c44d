import type { Permission, RecordNoun, SheetNoun } from '@shared/permissions';

export const builtInRoles = {
  admin: { name: '总部管理员', description: '全部权限' },
  manager: { name: '校区校长', description: '本校区的全部业务和员工' },
  desk: { name: '前台', description: '学员建档、报名缴费' },
  academic: { name: '教务', description: '班级、教室和学员，不经手费用' },
  teacher: { name: '教师', description: '查看课程、班级和班级名单' },
  finance: { name: '财务', description: '查看收费记录和收据' },
} as const;

export type RoleCode = keyof typeof builtInRoles;

/** A menu group, a page (it has a path and a component) or a button (it has only a code). */
export interface CatalogEntry {
  /** Stored in role grants: never rename one. */
  id: string;
  title: string;
  code?: Permission;
  path?: string;
  component?: string;
  icon?: string;
  hidden?: boolean;
  /** Granted when the entry first appears. `admin` gets everything; a group, what its pages need. */
  roles: readonly RoleCode[];
  children?: readonly CatalogEntry[];
}

const everyone: RoleCode[] = ['manager', 'desk', 'academic', 'teacher', 'finance'];
const office: RoleCode[] = ['manager', 'desk', 'academic', 'finance'];
const enrollers: RoleCode[] = ['manager', 'desk', 'academic'];
const cashiers: RoleCode[] = ['manager', 'desk', 'finance'];
const planners: RoleCode[] = ['manager', 'academic'];

function button(code: Permission, title: string, roles: readonly RoleCode[]): CatalogEntry {
  return { id: code, code, title, roles };
}

function recordButtons(
  noun: RecordNoun,
  label: string,
  roles: readonly RoleCode[],
): CatalogEntry[] {
  return [
    button(`${noun}:add`, `新增${label}`, roles),
    button(`${noun}:edit`, `编辑${label}`, roles),
    button(`${noun}:delete`, `删除${label}`, roles),
  ];
}

function sheetButtons(
  noun: SheetNoun,
  importers: readonly RoleCode[],
  exporters: readonly RoleCode[],
): CatalogEntry[] {
  return [button(`${noun}:import`, '导入', importers), button(`${noun}:export`, '导出', exporters)];
}

export const catalog: readonly CatalogEntry[] = [
  {
    id: 'menu:signUp',
    title: '报名缴费',
    code: 'charge:add',
    path: '/edu/studentClazz/enrol',
    component: 'enrolments/SignUp',
    icon: 'pay-circle',
    roles: ['manager', 'desk'],
  },
  {
    id: 'menu:students',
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
      button('student:charge', '查看学员费用', cashiers),
    ],
  },
  {
    // Apart from any page, since phones show on several: granting a page must not bring these.
    id: 'menu:privacy',
    title: '家长电话',
    path: '/privacy',
    roles: [],
    children: [
      button('student:phone', '直接看到完整电话', ['manager', 'desk']),
      button('student:reveal', '逐个查看完整电话（记入日志）', office),
    ],
  },
  {
    id: 'menu:teaching',
    title: '教务管理',
    path: '/teaching',
    icon: 'read',
    roles: [],
    children: [
      {
        id: 'menu:classes',
        title: '班级管理',
        code: 'clazz:list',
        path: '/edu/clazz/clazzList',
        component: 'classes/ClassList',
        roles: everyone,
        children: [
          {
            id: 'menu:classDetail',
            title: '班级详情',
            path: '/clazz/detail',
            component: 'classes/ClassDetail',
            hidden: true,
            roles: everyone,
          },
          ...recordButtons('clazz', '班级', planners),
          ...sheetButtons('clazz', planners, office),
          button('clazz:student', '查看班级学员', everyone),
          button('clazz:signUp', '报名（不收费）', enrollers),
        ],
      },
      {
        id: 'menu:courses',
        title: '课程管理',
        code: 'course:list',
        path: '/edu/studentCourse/StudentCourseList',
        component: 'courses/CourseList',
        roles: everyone,
        // Courses are shared by every campus, so only head office changes them.
        children: recordButtons('course', '课程', []),
      },
      {
        id: 'menu:classrooms',
        title: '教室管理',
        code: 'classroom:list',
        path: '/edu/classroom/classroomList',
        component: 'classrooms/ClassroomList',
        roles: enrollers,
        children: recordButtons('classroom', '教室', planners),
      },
    ],
  },
  {
    id: 'menu:finance',
    title: '财务管理',
    path: '/finance',
    icon: 'account-book',
    roles: [],
    children: [
      {
        id: 'menu:charges',
        title: '收费记录',
        code: 'charge:list',
        path: '/edu/charge/chargeList',
        component: 'charges/ChargeList',
        roles: cashiers,
        children: sheetButtons('charge', ['manager'], cashiers),
      },
    ],
  },
  {
    id: 'menu:system',
    title: '系统管理',
    path: '/isystem',
    icon: 'setting',
    roles: [],
    children: [
      {
        id: 'menu:users',
        title: '员工管理',
        code: 'user:list',
        path: '/isystem/user',
        component: 'users/UserList',
        roles: ['manager'],
        children: [
          ...recordButtons('user', '员工', ['manager']),
          ...sheetButtons('user', ['manager'], ['manager']),
          button('user:password', '重置密码', ['manager']),
        ],
      },
      {
        id: 'menu:roles',
        title: '角色权限',
        code: 'role:list',
        path: '/isystem/role',
        component: 'roles/RoleList',
        roles: [],
        children: [...recordButtons('role', '角色', []), button('role:grant', '授权', [])],
      },
      {
        id: 'menu:menus',
        title: '菜单管理',
        code: 'menu:list',
        path: '/isystem/permission',
        component: 'menus/MenuList',
        roles: [],
        children: recordButtons('menu', '菜单、按钮或数据规则', []),
      },
      {
        id: 'menu:departments',
        title: '校区与部门',
        code: 'depart:list',
        path: '/isystem/depart',
        component: 'departments/DepartmentList',
        roles: [],
        children: recordButtons('depart', '校区或部门', []),
      },
      {
        id: 'menu:dictionaries',
        title: '数据字典',
        code: 'dict:list',
        path: '/isystem/dict',
        component: 'dictionaries/DictionaryList',
        roles: [],
        children: recordButtons('dict', '字典', []),
      },
      {
        id: 'menu:announcements',
        title: '通知公告',
        code: 'announcement:list',
        path: '/isystem/annountCement',
        component: 'announcements/AnnouncementList',
        roles: ['manager'],
        children: [
          ...recordButtons('announcement', '公告', ['manager']),
          button('announcement:release', '发布与撤销', ['manager']),
        ],
      },
      {
        id: 'menu:services',
        title: '登录与外部服务',
        code: 'service:edit',
        path: '/isystem/services',
        component: 'services/ServiceSettings',
        roles: [],
      },
      {
        id: 'menu:audit',
        title: '操作日志',
        code: 'log:list',
        path: '/isystem/log',
        component: 'audit/AuditLog',
        roles: ['manager'],
      },
    ],
  },
];
