import {
  ById,
  ByIds,
  command,
  commands,
  date,
  Keyword,
  labels,
  listInput,
  MaybeText,
  numericCode,
  optional,
  personName,
  phone,
  queries,
  query,
  recordEndpoints,
  reference,
  references,
  Repeatable,
  Stamped,
  text,
  textCode,
  z,
} from '@shared/platform';
import { Email, newPassword, NewUsername } from '../session/contract';

export const HAS_HISTORY = '登录过或带过班的员工不能删除，请改为冻结';

/** The last day on which the account works. */
const expirationTime = optional(date('到期日期'));

export const UserFields = z.object({
  username: NewUsername,
  realname: personName('姓名'),
  phone: optional(phone('手机号')),
  email: optional(Email),
  workNo: optional(text('工号', 20)),
  sex: optional(numericCode('性别', labels.sex)),
  post: optional(textCode('职务', labels.post)),
  expirationTime,
  selectedroles: optional(references('请选择角色!')),
  selecteddeparts: optional(references('请选择校区')),
});

export const User = Stamped.extend({
  username: z.string(),
  realname: z.string(),
  phone: MaybeText,
  email: MaybeText,
  workNo: MaybeText,
  sex: z.int().nullable(),
  post: MaybeText,
  status: z.int(),
  expirationTime: MaybeText,
  selectedroles: z.string(),
  roleNames: z.string(),
  selecteddeparts: z.string(),
  departNames: z.string(),
  hasHistory: z.boolean().describe('Has signed in or been given a class, so cannot be deleted'),
  isManageable: z.boolean().describe('Has no right or campus that the caller lacks'),
});
export type User = z.infer<typeof User>;

export const whyUnmanageable = ({ realname }: User): string =>
  `${realname}有您没有的权限或校区，请联系总部处理`;

const records = recordEndpoints('/sys/user', {
  label: '员工',
  noun: 'user',
  topics: ['user', 'role', 'organisation'],
  fields: UserFields,
  row: User,
  list: listInput({
    filters: { username: 'text', realname: 'text', phone: 'text', post: 'text', status: 'number' },
    sortable: ['username', 'realname', 'createTime'],
    extra: { keyword: Keyword, schoolId: optional(reference('校区')) },
  }),
  dictText: { sex: labels.sex, status: labels.userStatus, post: labels.post },
});

const change = { methods: ['PUT'], writes: ['user'] } as const;

const resetPassword = {
  ...change,
  summary: '重置密码',
  access: 'user:password',
  input: z.object({ username: text('账号', 50), password: newPassword.password }),
  done: '密码已重置',
} as const;

export const Registration = User.pick({
  id: true,
  username: true,
  realname: true,
  phone: true,
  email: true,
  createTime: true,
});
export type Registration = z.infer<typeof Registration>;

const decision = commands({ ...change, access: 'user:add', headOfficeOnly: true });

export const registrations = {
  registrations: query('/sys/user/registrations', {
    summary: '待审批的注册',
    access: 'user:add',
    output: z.array(Registration),
    reads: ['user'],
  }),
  approve: decision('/sys/user/approve', {
    summary: '批准注册',
    input: ById.extend({
      post: UserFields.shape.post,
      expirationTime,
      selectedroles: references('请选择角色!'),
      selecteddeparts: references('请选择校区'),
    }),
    done: '已批准，对方现在可以登录',
  }),
  reject: decision('/sys/user/reject', {
    summary: '拒绝注册',
    input: ById,
    done: '已拒绝',
  }),
};

const reading = queries({ access: 'user:list', reads: ['user'] });

export const users = {
  ...records,
  ...registrations,
  add: {
    ...records.add,
    input: UserFields.extend({ ...Repeatable, password: newPassword.password }),
  },
  freeze: command('/sys/user/frozenBatch', {
    ...change,
    summary: '冻结或解冻员工',
    access: 'user:edit',
    input: ByIds.extend({ status: numericCode('状态', labels.staffStatus) }),
  }),
  changeExpiry: command('/sys/user/changeExpirationTime', {
    ...change,
    summary: '修改到期日期',
    access: 'user:edit',
    input: ById.extend({ expirationTime }),
  }),
  resetPassword: command('/sys/user/changPassword', resetPassword),
  resetPasswordSpeltOut: command('/sys/user/changePassword', resetPassword),
  roleIds: reading('/sys/user/queryUserRole', {
    summary: '员工的角色',
    input: z.object({ userId: reference('员工') }),
    spellings: { userId: 'userid' },
    output: z.array(z.string()),
  }),
  inDepartment: reading('/sys/user/queryUserByDepId', {
    summary: '部门的员工',
    input: ById,
    output: z.array(User),
  }),
  staffByIds: query('/sys/user/queryByIds', {
    summary: '按编号查员工',
    access: 'user:list',
    input: z.object({ userIds: references('请选择员工!') }),
    output: z.array(User),
    reads: ['user', 'role', 'organisation'],
  }),
  departmentsOfUser: query('/sys/user/userDepartList', {
    summary: '员工的校区与部门',
    access: 'user:list',
    input: z.object({ userId: reference('员工') }),
    output: z.array(z.object({ key: z.string(), value: z.string(), title: z.string() })),
    reads: ['user', 'organisation'],
  }),
};
