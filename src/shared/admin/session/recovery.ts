import { command, text, z } from '@shared/platform';
import { RecoveryCode } from '../backups/contract';
import { newPassword, passwordsMatch } from './contract';

export const recovery = {
  resetPassword: command('/sys/recovery/resetPassword', {
    summary: '用恢复码重置管理员密码',
    access: 'public',
    input: z
      .object({ recoveryCode: RecoveryCode, username: text('管理员账号', 50), ...newPassword })
      .check(passwordsMatch),
    writes: [],
    despiteClock: true,
    done: '密码已重置',
  }),
};
