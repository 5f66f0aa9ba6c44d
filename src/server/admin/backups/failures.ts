import { Refusal, StartupError } from '@server/platform';

const REASONS: [RegExp, string][] = [
  [/ENOSPC|EDQUOT|disk is full/, '磁盘空间不足'],
  [/EACCES|EPERM|EROFS/, '没有写入权限'],
  [/EBUSY/, '有文件正被别的程序使用'],
  [/EFBIG/, '这个磁盘存不下 4 GB 以上的文件'],
  [/malformed|not a database/, '数据库已损坏，请从较早的备份恢复'],
];

/** Why a backup or a restore failed, for staff to read. */
export function reasonOf(error: unknown): string {
  if (error instanceof Refusal || error instanceof StartupError) return error.message;
  return REASONS.find(([sign]) => sign.test(String(error)))?.[1] ?? '读写出错，详情见日志';
}
