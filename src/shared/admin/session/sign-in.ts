import { command, halfWidth, optional, query, readPhone, Session, text, z } from '@shared/platform';
import { Email, newPassword, NewUsername } from './contract';

export const NO_SMS = '本机构没有开通短信验证';
export const NO_REGISTRATION = '本机构没有开放自助注册，请联系管理员开通账号';

export const SmsMode = { login: '0', register: '1', reset: '2' } as const;
export type SmsMode = (typeof SmsMode)[keyof typeof SmsMode];

function mobileLike(pattern: RegExp): z.ZodType<string, string> {
  return text('手机号', 30)
    .transform((typed) => readPhone(typed) ?? typed)
    .pipe(z.string().regex(pattern, '请输入 11 位手机号'));
}

export const Mobile = mobileLike(/^1[3-9]\d{9}$/);

/** A reset goes on with the number as its first step gave it, which may be `138****0123`. */
const MobileOrMask = mobileLike(/^1[3-9]\d(\d{4}|\*{4})\d{4}$/);

const SmsCode = text('验证码', 20)
  .transform(halfWidth)
  .pipe(z.string().regex(/^\d{6}$/, '验证码是 6 位数字'));

const username = optional(text('账号', 50));
const resetProof = z.object({ username, phone: MobileOrMask, smscode: SmsCode });

const opensLogin = { output: Session, session: 'opens', writes: [], done: '登录成功' } as const;

export const signIn = {
  sendCode: command('/sys/sms', {
    summary: '发送短信验证码',
    access: 'public',
    despiteClock: true,
    input: z.object({
      mobile: MobileOrMask,
      smsmode: z.enum(SmsMode, '没有这种验证码').describe('0: login; 1: register; 2: reset'),
      username,
    }),
    writes: [],
    done: '验证码已发送',
  }),
  bySms: command('/sys/phoneLogin', {
    ...opensLogin,
    summary: '短信登录',
    access: 'public',
    input: z.object({ mobile: Mobile, captcha: SmsCode }),
  }),
  byCas: command('/cas/client/validateLogin', {
    ...opensLogin,
    summary: '统一身份认证登录',
    access: 'public',
    methods: ['GET'],
    input: z.object({
      ticket: text('登录凭据', 256),
      service: z.string().optional().describe('Ignored: the server uses its own public address'),
    }),
  }),
  register: command('/sys/user/register', {
    summary: '申请注册',
    access: 'public',
    input: z.object({
      username: NewUsername,
      realname: optional(text('姓名', 50)),
      password: newPassword.password,
      phone: Mobile,
      email: optional(Email),
      smscode: optional(SmsCode),
    }),
    writes: [],
    done: '注册申请已提交',
  }),
  isFree: query('/sys/user/checkOnlyUser', {
    summary: '检查账号是否可以注册',
    access: 'public',
    input: z.object({
      username,
      phone: optional(text('手机号', 30)),
      email: optional(text('邮箱', 100)),
    }),
    output: z.literal(true),
    reads: [],
  }),
  findAccount: query('/sys/user/querySysUser', {
    summary: '找回密码：查找账号',
    access: 'public',
    input: z.object({ username, phone: optional(Mobile) }),
    output: z
      .object({ username: z.string(), phone: z.string() })
      .describe('Whichever of the two the caller did not give is masked'),
    reads: [],
  }),
  verifyPhone: command('/sys/user/phoneVerification', {
    summary: '找回密码：验证手机',
    access: 'public',
    despiteClock: true,
    input: resetProof,
    output: z.string().describe('The `smscode` of the last step'),
    writes: [],
    done: '验证通过',
  }),
  resetPassword: command('/sys/user/passwordChange', {
    summary: '找回密码：设置新密码',
    access: 'public',
    despiteClock: true,
    // Older clients use GET. Ours keeps the password out of the address.
    methods: ['POST', 'GET'],
    input: resetProof.extend({ password: newPassword.password }),
    writes: [],
    done: '密码已重置',
  }),
};
