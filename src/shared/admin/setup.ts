import { command, MaybeText, optional, query, Session, text, z } from '@shared/platform';
import { newPassword, NewUsername, passwordsMatch } from './session/contract';

const DemoAccount = z.object({
  username: z.string(),
  password: z.string(),
  realname: z.string(),
  roleName: z.string(),
  workplace: z.string(),
});

export const SetupStatus = z.object({
  /** Null until the organisation has been set up. */
  organisationName: MaybeText,
  needsSetupCode: z.boolean(),
  /** Empty unless this is the demo. */
  demoAccounts: z.array(DemoAccount),
  /** When a demo is served beside real data: the address of the other one. */
  companionUrl: MaybeText,
  hasSms: z.boolean(),
  isRegistrationOpen: z.boolean(),
  /** Null unless CAS is switched on. */
  signOn: z.object({ loginUrl: z.string(), service: z.string() }).nullable(),
  hasRecoveryCode: z.boolean(),
  /** When a backup was last restored, which ended every login. */
  restoreTime: MaybeText,
});
export type SetupStatus = z.infer<typeof SetupStatus>;

export const setup = {
  health: query('/health', {
    summary: '服务状态',
    access: 'public',
    output: z.object({ status: z.literal('ok'), version: z.string(), protocolLevel: z.int() }),
    reads: [],
  }),
  status: query('/sys/setup/status', {
    summary: '机构是否已建立',
    access: 'public',
    output: SetupStatus,
    reads: ['organisation', 'service'],
  }),
  create: command('/sys/setup/create', {
    summary: '建立机构',
    access: 'public',
    input: z
      .object({
        organisationName: text('机构名称', 50),
        campusName: text('校区名称', 50),
        realname: text('管理员姓名', 50),
        username: NewUsername,
        ...newPassword,
        setupCode: optional(text('安装码', 20)),
      })
      .check(passwordsMatch),
    output: Session,
    session: 'opens',
    writes: [],
    done: '机构已建立',
  }),
};
