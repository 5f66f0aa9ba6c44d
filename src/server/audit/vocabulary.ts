// What staff call each table and column. Anything not named here is internal, and is not shown.
import { menuLabels } from '@shared/contract/menus';
import { dayKinds } from '@shared/contract/holidays';
import { labels, type Labels } from '@shared/labels';

/** The tables whose rows have names, each with the column that holds it. */
export const named = {
  student: { label: '学员', column: 'name' },
  course: { label: '课程', column: 'title' },
  chapter: { label: '章节', column: 'name' },
  lesson: { label: '课节', column: 'title' },
  timetable: { label: '课程表', column: 'name' },
  holiday: { label: '校历', column: 'day' },
  courseCategory: { label: '课程分类', column: 'name' },
  classroom: { label: '教室', column: 'name' },
  class: { label: '班级', column: 'name' },
  charge: { label: '收费', column: 'serialNumber' },
  receipt: { label: '收据', column: 'serialNumber' },
  account: { label: '员工', column: 'realname' },
  role: { label: '角色', column: 'name' },
  permission: { label: '菜单', column: 'title' },
  dataRule: { label: '数据规则', column: 'name' },
  department: { label: '机构', column: 'name' },
  announcement: { label: '公告', column: 'title' },
  service: { label: '外部服务', column: 'name' },
  file: { label: '文件', column: 'name' },
  dictionary: { label: '字典', column: 'name' },
  dictionaryItem: { label: '字典项', column: 'text' },
} as const;

/** No table: the change under which an export is logged. */
export const EXPORT_TABLE = 'export';

export type NamedTable = keyof typeof named;

export const isNamed = (table: string): table is NamedTable => Object.hasOwn(named, table);

export interface Term {
  label: string;
  isMoney?: boolean;
  codes?: Labels;
  /** Its values are ids of this table. */
  of?: NamedTable;
}

const money = (label: string): Term => ({ label, isMoney: true });
const plain = (words: Record<string, string>): Record<string, Term> =>
  Object.fromEntries(Object.entries(words).map(([column, label]) => [column, { label }]));

/** By `column`, or by `table.column` where one name has two meanings. */
export const terms: Record<string, Term> = {
  ...plain({
    name: '名称',
    title: '名称',
    text: '名称',
    'student.name': '姓名',
    realname: '姓名',
    code: '编码',
    value: '数据值',
    description: '说明',
    content: '正文',
    secrets: '密钥',
    exported: '导出条数',
    exportFilter: '导出范围',
    leaveTime: '离班时间',
    leaveReason: '离班原因',
    wechat: '家长微信',
    notice: '通知',
    day: '日期',
    number: '节次',
    minutes: '时长',
    intro: '详细介绍',
    petal: '奖励花瓣',
    rollCall: '点名',
    'absence.day': '请假日期',
    'absence.reason': '请假原因',
    'comment.remark': '教师评价',
    remark: '备注',
    sortNo: '排序',
    no: '学号',
    phone: '电话',
    mobile: '电话',
    address: '地址',
    birthday: '生日',
    publicSchool: '就读学校',
    grade: '年级',
    fatherName: '父亲姓名',
    fatherPhone: '父亲电话',
    motherName: '母亲姓名',
    motherPhone: '母亲电话',
    consentGuardian: '同意的监护人',
    lessonCount: '课节数',
    lessonNumber: '课节数',
    bookName: '教材',
    briefIntroduction: '简介',
    capacity: '人数上限',
    startDate: '开课日期',
    endDate: '结课日期',
    beginTime: '上课时间',
    endTime: '下课时间',
    unlockEveryDays: '解锁间隔天数',
    unlockLessons: '每次解锁课节数',
    discountReason: '优惠原因',
    printCount: '打印次数',
    username: '登录账号',
    passwordHash: '密码',
    email: '邮箱',
    workNo: '工号',
    lastDay: '到期日期',
    revealed: '查看了',
    link: '链接地址',
    icon: '图标',
    redirect: '默认页面',
    rule: '规则',
  }),
  lessonPrice: money('课节单价'),
  bookPrice: money('教材单价'),
  receivableAmount: money('应收学费'),
  discountAmount: money('优惠'),
  paidAmount: money('实收'),
  sex: { label: '性别', codes: labels.sex },
  post: { label: '职务', codes: labels.post },
  weekdays: { label: '上课日', codes: labels.weekday },
  chargeMode: { label: '收费方式', codes: labels.chargeMode },
  includeOnLineType: { label: '授课方式', codes: labels.includeOnLineType },
  'account.status': { label: '状态', codes: labels.userStatus },
  'dictionaryItem.status': { label: '状态', codes: labels.itemStatus },
  'announcement.status': { label: '状态', codes: labels.sendStatus },
  priority: { label: '优先级', codes: labels.priority },
  audience: { label: '发给', codes: labels.msgType },
  userIds: { label: '接收人', of: 'account' },
  isEnabled: { label: '状态', codes: labels.itemStatus },
  timetableId: { label: '课程表', of: 'timetable' },
  'holiday.kind': { label: '安排', codes: dayKinds },
  categoryId: { label: '课程分类', of: 'courseCategory' },
  chapterId: { label: '章节', of: 'chapter' },
  lessonId: { label: '课节', of: 'lesson' },
  absenceUsesLesson: { label: '缺勤扣课', codes: menuLabels.flag },
  campusId: { label: '校区', of: 'department' },
  parentId: { label: '上级', of: 'department' },
  studentId: { label: '学员', of: 'student' },
  courseId: { label: '课程', of: 'course' },
  classId: { label: '班级', of: 'class' },
  classroomId: { label: '教室', of: 'classroom' },
  teacherId: { label: '任课教师', of: 'account' },
  classTeacherId: { label: '教务老师', of: 'account' },
  dictionaryId: { label: '字典', of: 'dictionary' },
  roleIds: { label: '角色', of: 'role' },
  departmentIds: { label: '校区与部门', of: 'department' },
  permissionIds: { label: '权限', of: 'permission' },
  ruleIds: { label: '数据规则', of: 'dataRule' },
  'permission.parentId': { label: '上级', of: 'permission' },
  'permission.hidden': { label: '隐藏', codes: menuLabels.flag },
  'permission.isRouted': { label: '可以打开', codes: menuLabels.flag },
  'permission.keepAlive': { label: '保留页面状态', codes: menuLabels.flag },
  'permission.alwaysShow': { label: '合并为一项', codes: menuLabels.flag },
  'permission.whenDenied': { label: '无权限时', codes: menuLabels.permsType },
  'permission.status': { label: '状态', codes: menuLabels.status },
  'dataRule.permissionId': { label: '页面', of: 'permission' },
  'dataRule.status': { label: '状态', codes: labels.itemStatus },
};
