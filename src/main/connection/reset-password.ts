import { once } from 'node:events';
import { dialog } from 'electron';
import type { PasswordAnswer } from '@shared/host/embedded';
import { forkServer } from './embedded-server';

/** `--reset-password=ACCOUNT`, for an organisation that has yet to save a recovery code. */
export async function resetPassword(username: string): Promise<void> {
  const child = forkServer('local', ['reset-password', username]);
  const [answer] = (await once(child, 'message')) as [PasswordAnswer];
  child.kill();
  await dialog.showMessageBox(
    'password' in answer
      ? { message: `${username} 的新密码是 ${answer.password}`, detail: '登录后请马上修改。' }
      : { type: 'warning', message: '没有重置密码', detail: answer.failure },
  );
}
