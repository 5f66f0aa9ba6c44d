import {
  Amount,
  codeOf,
  commands,
  MaybeText,
  optional,
  queries,
  query,
  reference,
  Repeatable,
  text,
  z,
} from '@shared/platform';
import { password, passwordsMatch } from '../session/contract';
import { readRecoveryCode } from './recovery-code';

export const backupReasons = {
  daily: '每日自动',
  upgrade: '升级之前',
  manual: '手动',
  move: '迁移之前',
  restore: '恢复之前',
  damaged: '损坏的数据',
} as const;
export type BackupReason = keyof typeof backupReasons;

/** Somebody has already chosen to leave that data, so it is never offered as the latest. */
export const isOfReplacedData = ({ reason }: { reason: BackupReason }): boolean =>
  reason === 'restore' || reason === 'damaged';

export const RecoveryCode = text('恢复码', 100).transform((typed, context) => {
  const code = readRecoveryCode(typed);
  if (!code) context.addIssue('恢复码是 24 位字母和数字，请核对');
  return code ?? z.NEVER;
});

export const Backup = z.object({
  id: z.string().describe("Its folder's name"),
  createTime: z.string(),
  reason: codeOf(backupReasons),
  size: z.int().describe('Bytes, once restored'),
  isEncrypted: z.boolean(),
  opensWith: MaybeText.describe('What must be typed to open it; null if this server has its key'),
  folders: z.array(z.string()).describe('Those that hold a copy'),
});
export type Backup = z.infer<typeof Backup>;

export const BackupStatus = z.object({
  firstFolder: z.string().describe('Beside the data'),
  folder: z.string().describe('The second place, or the first until one is chosen'),
  isDefaultFolder: z.boolean(),
  mayChooseFolder: z.boolean().describe("Only from the server's own computer"),
  isEncrypted: z.boolean().describe('Whether a passphrase is set; backups are encrypted anyway'),
  hasRecoveryCode: z.boolean(),
  recoveryCodeId: MaybeText.describe('Changes with the code, and tells nothing of it'),
  maySetRecoveryCode: z.boolean(),
  activity: z.enum(['backup', 'restore']).nullable(),
  failure: MaybeText.describe('Why the latest backup or restore failed'),
  backups: z.array(Backup).describe('Newest first'),
});
export type BackupStatus = z.infer<typeof BackupStatus>;

export const Drive = z.object({
  mount: z.string(),
  folder: z.string().describe('Made if it is chosen'),
  free: z.number().describe('Bytes'),
});
export type Drive = z.infer<typeof Drive>;

const RestorePreview = z.object({
  receivedAmount: Amount,
  refundedAmount: Amount,
  studentCount: z.int(),
  vouchers: z
    .array(
      z.object({
        id: z.string().describe('The number on the receipt or refund slip'),
        schoolName: z.string(),
        studentName: z.string(),
        amount: Amount.describe('Below zero for a refund'),
      }),
    )
    .describe('The first 1,000'),
  operations: z.array(z.object({ summary: z.string(), count: z.int() })),
  startsSeries: z.boolean().describe('Another computer made it, so numbering moves on'),
});

const managing = { access: 'backup:manage', headOfficeOnly: true } as const;
const reading = queries({ ...managing, reads: ['backup'] });
const changing = commands({ ...managing, writes: ['backup'] });

export const backups = {
  age: query('/sys/backup/age', {
    summary: '最近一次备份',
    access: 'signedIn',
    output: z.object({
      lastGoodTime: MaybeText,
      isOld: z.boolean(),
      lastOffDiskTime: MaybeText,
      lacksOffDiskCopy: z.boolean().describe('None, or none in the last 3 days'),
      wereSettingsLost: z.boolean(),
    }),
    reads: ['backup'],
  }),
  status: reading('/sys/backup/status', {
    summary: '备份情况',
    output: BackupStatus,
  }),
  drives: reading('/sys/backup/drives', {
    summary: '可以存放备份的磁盘',
    output: z.array(Drive).describe("Other disks than the data's; none from another computer"),
    reads: [],
  }),
  start: changing('/sys/backup/start', {
    summary: '立即备份',
    input: z.object(Repeatable),
    done: '已开始备份',
  }),
  chooseFolder: changing('/sys/backup/folder', {
    summary: '更改备份文件夹',
    input: z.object({ ...Repeatable, folder: optional(z.string().trim().max(1000, '路径过长')) }),
    done: '已更改，正在备份',
  }),
  setRecoveryCode: changing('/sys/backup/recoveryCode', {
    summary: '启用恢复码',
    input: z.object({ ...Repeatable, recoveryCode: RecoveryCode }),
    output: BackupStatus.pick({ recoveryCodeId: true }),
    done: '恢复码已启用',
  }),
  encrypt: changing('/sys/backup/encrypt', {
    summary: '设置备份口令',
    input: z
      .object({
        ...Repeatable,
        password: password('请输入口令!').min(8, '口令至少 8 位'),
        confirmpassword: password('请再输入一次口令!'),
      })
      .check(passwordsMatch),
    done: '今后的备份也可以用这个口令打开',
  }),
  stopEncrypting: changing('/sys/backup/stopEncrypting', {
    summary: '取消备份口令',
    input: z.object(Repeatable),
    done: '已取消口令，备份仍然加密',
  }),
  previewRestore: reading('/sys/backup/previewRestore', {
    summary: '恢复会撤销的内容',
    input: z.object({ id: reference('备份') }),
    output: RestorePreview,
    isLong: true,
    reads: ['backup', 'charge', 'student', 'enrolment', 'attendance'],
  }),
  restore: changing('/sys/backup/restore', {
    summary: '从备份恢复',
    input: z.object({
      ...Repeatable,
      id: reference('备份'),
      password: optional(password('请输入口令!')),
      confirmation: text('“恢复”二字', 10).refine((typed) => typed === '恢复', '请输入“恢复”二字!'),
    }),
    done: '正在恢复，完成后请重新登录',
  }),
};
