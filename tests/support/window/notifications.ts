import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';

/** Watches what the app hands to the test session's real notification service. */
export async function watchNotifications() {
  const rule = "interface='org.freedesktop.Notifications',member='Notify'";
  const monitor = spawn('dbus-monitor', ['--session', rule], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  let log = '';
  monitor.stdout.setEncoding('utf8').on('data', (lines: string) => (log += lines));
  await once(monitor.stdout, 'data');

  return {
    /** A call's strings are the app's name, an icon, the title and the body. */
    titles: () =>
      log
        .split('member=Notify\n')
        .slice(1)
        .map((call) => [...call.matchAll(/^ {3}string "(.*)"$/gm)][2]?.[1]),
    dismissAll: () => void execFileSync('dunstctl', ['close-all']),
    shownCount: () =>
      Number(execFileSync('dunstctl', ['count', 'displayed'], { encoding: 'utf8' })),
    clickFirst: () => void execFileSync('dunstctl', ['action', '0']),
    stop: () => void monitor.kill(),
  };
}
