import type { UserInfo } from '@shared/platform';
import { session, setup, SetupStatus } from '@shared/admin';
import { paths } from '../addresses/paths';
import { afterLogin } from '../addresses/routing';
import { describeFailure } from '../failure';
import { feedback } from '../feedback';
import { bridge } from '../host/bridge';
import { isLocked } from './lock';
import { restart } from './restart';

const READING_TIME_MS = 1500;

const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, READING_TIME_MS));

// The page's own view. The host's will not do: it forgets a login the moment that it expires.
let isSignedIn = false;
let knownRestoreTime: string | null | undefined;

export function noteSignedIn(status: SetupStatus | undefined): void {
  isSignedIn = true;
  knownRestoreTime = status?.restoreTime;
}

async function wasRestoredMeanwhile(): Promise<boolean> {
  // A server of another make never says.
  if (knownRestoreTime === undefined) return false;
  const { body } = await bridge.request({ path: setup.status.path, input: {} });
  const restoreTime = SetupStatus.safeParse(body?.result).data?.restoreTime;
  return Boolean(restoreTime) && restoreTime !== knownRestoreTime;
}

/** The login is forgotten here even if the server cannot be told. */
async function endLogin(): Promise<void> {
  isSignedIn = false;
  const failure = describeFailure(await bridge.request({ path: session.logout.path, input: {} }));
  const wasOverAlready = failure?.kind === 'rejected' || failure?.kind === 'expired';
  if (failure && !wasOverAlready)
    feedback.error(`已在本机退出，但未能通知服务器：${failure.message}`);
}

/** Without a `path`, the next login returns to the present page. */
export async function signOut(path?: string): Promise<void> {
  await Promise.race([endLogin(), pause()]);
  restart(path);
}

/** Nothing of what this tab showed may stay once another has changed the login. */
export function followLogin(user: UserInfo | null): void {
  const wasSignedIn = isSignedIn;
  isSignedIn = false;
  if (user && wasSignedIn) feedback.warning(`已经换人或切换了校区，现在登录的是${user.realname}`);
  restart(user ? afterLogin(wasSignedIn ? '' : location.search) : paths.login);
}

/** Many calls fail together when a login ends; only the first one leads the user out. */
export async function leaveEndedLogin(
  kind: 'rejected' | 'expired',
  message: string,
): Promise<void> {
  if (!isSignedIn) return;
  isSignedIn = false;
  if (kind === 'rejected' && (await wasRestoredMeanwhile()))
    return signOut(paths.loginAfterRestore);
  // No dialog can be seen or answered under the lock screen.
  if (kind === 'expired' && isLocked()) return signOut();
  if (kind === 'expired') {
    await feedback.acknowledge({ title: '登录已过期', content: message, okText: '重新登录' });
    return signOut();
  }
  feedback.error(message);
  void endLogin();
  await pause();
  restart();
}
