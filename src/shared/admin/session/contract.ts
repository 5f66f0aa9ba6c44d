import {
  Campus,
  command,
  commands,
  MaybeText,
  optional,
  query,
  Session,
  text,
  UserInfo,
  z,
} from '@shared/platform';

export const MenuEntry = z.object({
  id: z.string(),
  path: z.string(),
  name: z.string(),
  component: z.string(),
  /** An entry with '0' has no page. */
  route: z.enum(['0', '1']),
  redirect: z.string().optional(),
  hidden: z.boolean().optional(),
  /** Shown as one item, without its children. */
  alwaysShow: z.boolean().optional(),
  meta: z.object({
    title: z.string(),
    icon: z.string().optional(),
    url: z.string().optional(),
    keepAlive: z.boolean(),
    internalOrExternal: z.boolean(),
  }),
  get children(): z.ZodOptional<z.ZodArray<typeof MenuEntry>> {
    return z.array(MenuEntry).optional();
  },
});
export type MenuEntry = z.infer<typeof MenuEntry>;

const Grant = z.object({
  action: z.string(),
  type: z.string().describe('1: hidden unless granted; 2: disabled unless granted'),
  describe: z.string(),
});

export const Rights = z.object({
  menu: z.array(MenuEntry),
  auth: z.array(Grant),
  allAuth: z.array(Grant.extend({ status: z.string().describe('0: the page skips the check') })),
});
export type Rights = z.infer<typeof Rights>;

export const NewUsername = z
  .string('请输入登录账号!')
  .trim()
  .toLowerCase()
  .regex(/^[a-z0-9][\w.@-]{1,49}$/, '登录账号须为 2 到 50 位字母、数字或 _ . @ -');

export const Email = text('邮箱', 100).pipe(z.email('邮箱格式不正确').toLowerCase());

const MAX_PASSWORD_LENGTH = 128;

// Never trimmed or tidied: a password is what was typed.
export function password(whenBlank: string): z.ZodString {
  return z
    .string(whenBlank)
    .min(1, whenBlank)
    .max(MAX_PASSWORD_LENGTH, `密码不能超过 ${MAX_PASSWORD_LENGTH} 位`);
}

export const newPassword = {
  password: password('请输入新密码!').min(6, '密码长度至少6位，由数字或字母组成，也可以含符号'),
  confirmpassword: password('请确认新密码!'),
};

export const passwordsMatch = z.refine<{ password: string; confirmpassword: string }>(
  (input) => input.password === input.confirmpassword,
  { path: ['confirmpassword'], error: '两次输入的密码不一样！' },
);

const changing = commands({ access: 'signedIn', writes: [] });

export const session = {
  login: command('/sys/login', {
    summary: '登录',
    access: 'public',
    input: z.object({
      username: text('账号', 50),
      password: password('请输入密码!'),
      captcha: optional(text('验证码', 20)),
      checkKey: optional(text('验证码编号', 100)),
    }),
    output: Session,
    session: 'opens',
    writes: [],
    done: '登录成功',
  }),
  logout: changing('/sys/logout', {
    summary: '退出登录',
    methods: ['POST', 'GET', 'PUT', 'DELETE'],
    session: 'closes',
    worksLocked: true,
    done: '退出登录成功！',
  }),
  rights: query('/sys/permission/getUserPermissionByToken', {
    summary: '我的菜单与权限',
    access: 'signedIn',
    output: Rights,
    reads: [],
  }),
  myCampuses: query('/sys/user/getCurrentUserDeparts', {
    summary: '我的校区',
    access: 'signedIn',
    output: z.object({ list: z.array(Campus), orgCode: MaybeText }),
    reads: ['organisation', 'user'],
  }),
  selectCampus: changing('/sys/selectDepart', {
    summary: '切换校区',
    methods: ['POST', 'PUT'],
    input: z.object({
      orgCode: z.string('请选择校区').regex(/^\w{1,100}$/),
      username: z.string().max(50).optional().describe('Ignored: the caller is the user'),
    }),
    output: z.object({ userInfo: UserInfo }),
    session: 'updates',
    done: '已切换校区',
  }),
  changePassword: changing('/sys/user/updatePassword', {
    summary: '修改密码',
    methods: ['POST', 'PUT'],
    input: z
      .object({
        username: optional(text('账号', 50)),
        oldpassword: password('请输入旧密码!'),
        ...newPassword,
      })
      .check(passwordsMatch),
    done: '密码已修改，请用新密码重新登录',
  }),
};
