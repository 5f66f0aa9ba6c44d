import { z } from '../zod';
import { RecoveryCode } from './backups';
import { command, NoResult } from './endpoint';
import { text } from './fields';
import { newPassword, passwordsMatch } from './session';

export const recovery = {
  resetPassword: command('/sys/recovery/resetPassword', {
    summary: '用恢复码重置管理员密码',
    access: 'public',
    input: z
      .object({ recoveryCode: RecoveryCode, username: text('管理员账号', 50), ...newPassword })
      .check(passwordsMatch),
    output: NoResult,
    writes: [],
    despiteClock: true,
    done: '密码已重置',
  }),
};
