import { z } from '../zod';
import { command, NoInput, NoResult, query } from './endpoint';
import { codeOf, MaybeText, optional, reference, Repeatable, text } from './fields';
import { password, passwordsMatch } from './session';

export const backupReasons = { daily: '每日自动', upgrade: '升级之前', manual: '手动' } as const;
export type BackupReason = keyof typeof backupReasons;

export const Backup = z.object({
  id: z.string().describe("Its folder's name"),
  createTime: z.string(),
  reason: codeOf(backupReasons),
  size: z.int().describe('Bytes, once restored'),
  isEncrypted: z.boolean(),
});
export type Backup = z.infer<typeof Backup>;

export const BackupStatus = z.object({
  folder: z.string(),
  isDefaultFolder: z.boolean(),
  mayChooseFolder: z.boolean().describe("Only from the server's own computer"),
  isEncrypted: z.boolean(),
  activity: z.enum(['backup', 'restore']).nullable(),
  failure: MaybeText.describe('Why the latest backup or restore failed'),
  backups: z.array(Backup).describe('Newest first'),
});
export type BackupStatus = z.infer<typeof BackupStatus>;

const managing = { access: 'backup:manage', headOfficeOnly: true } as const;
const changing = { ...managing, output: NoResult, writes: ['backup'] } as const;

export const backups = {
  age: query('/sys/backup/age', {
    summary: '最近一次备份',
    access: 'signedIn',
    input: NoInput,
    output: z.object({ lastGoodTime: MaybeText, isOld: z.boolean() }),
    reads: ['backup'],
  }),
  status: query('/sys/backup/status', {
    ...managing,
    summary: '备份情况',
    input: NoInput,
    output: BackupStatus.nullable().describe('Null on PostgreSQL, which has its own tools'),
    reads: ['backup'],
  }),
  start: command('/sys/backup/start', {
    ...changing,
    summary: '立即备份',
    input: z.object(Repeatable),
    done: '已开始备份',
  }),
  chooseFolder: command('/sys/backup/folder', {
    ...changing,
    summary: '更改备份文件夹',
    input: z.object({ ...Repeatable, folder: optional(z.string().trim().max(1000, '路径过长')) }),
    done: '已更改，正在备份到这个文件夹',
  }),
  encrypt: command('/sys/backup/encrypt', {
    ...changing,
    summary: '设置备份口令',
    input: z
      .object({
        ...Repeatable,
        password: password('请输入口令!').min(8, '口令至少 8 位'),
        confirmpassword: password('请再输入一次口令!'),
      })
      .check(passwordsMatch),
    done: '今后的备份都会加密',
  }),
  stopEncrypting: command('/sys/backup/stopEncrypting', {
    ...changing,
    summary: '取消备份口令',
    input: z.object(Repeatable),
    done: '今后的备份不再加密',
  }),
  restore: command('/sys/backup/restore', {
    ...changing,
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
