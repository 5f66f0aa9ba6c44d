import { Notification } from 'electron';
import type { Outcome } from '@shared/host/bridge';
import icon from '../../../resources/icon.png?asset';
import { log } from '../log';

/** Any more become one. */
export const MOST_ALERTS_AT_ONCE = 3;

const KEPT = 50;
// One that is garbage-collected no longer reports its click.
const recent: Notification[] = [];

const DECLINED = '系统没有显示通知，请在系统设置里允许本程序发送通知';

interface Alert {
  title: string;
  body: string;
  isUrgent?: boolean;
  onClick: () => void;
}

/** Linux reads a body as markup, so users' text belongs in the title. */
export function notify({ title, body, isUrgent, onClick }: Alert): Promise<Outcome<'shown'>> {
  if (!Notification.isSupported()) return Promise.resolve({ status: 'failed', reason: DECLINED });
  const notification = new Notification({
    title,
    body,
    icon,
    timeoutType: isUrgent ? 'never' : 'default',
  });
  recent.unshift(notification);
  recent.splice(KEPT);
  notification.on('click', onClick);
  return new Promise((resolve) => {
    notification.once('show', () => resolve({ status: 'shown' }));
    notification.once('failed', (_event, reason) => {
      log.warn('A notification was not shown:', reason);
      resolve({ status: 'failed', reason: DECLINED });
    });
    notification.show();
  });
}
