import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';

/**
 * Gives this process a display, a session bus and a keyring of its own, on Linux. Tests then touch
 * none of the desktop's, and windows of different workers never compete for the keyboard.
 */
export async function startDesktopSession(home: string) {
  const services: ChildProcess[] = [];
  function start(...[program, ...args]: [string, ...string[]]) {
    const service = spawn(program, args, { stdio: ['pipe', 'pipe', 'ignore'] });
    services.push(service);
    return service;
  }
  async function addressFrom(...command: [string, ...string[]]) {
    const service = start(...command);
    const [line] = await Promise.race([
      once(service.stdout, 'data'),
      once(service, 'exit').then(() => []),
    ]);
    if (!line) throw new Error(`${command[0]} did not start`);
    return String(line).trim();
  }

  if (process.platform === 'linux') {
    const { env } = process;
    delete env['WAYLAND_DISPLAY'];
    env['XDG_DATA_HOME'] = env['XDG_RUNTIME_DIR'] = home;
    const screen = ['-screen', '0', '1920x1080x24', '-nolisten', 'tcp', '-noreset'];
    env['DISPLAY'] = `:${await addressFrom('Xvfb', '-displayfd', '1', ...screen)}`;
    const bus = ['--session', '--nofork', '--print-address'];
    env['DBUS_SESSION_BUS_ADDRESS'] = await addressFrom('dbus-daemon', ...bus);
    start('openbox');
    const keyring = ['--foreground', '--unlock', '--components=secrets'];
    await once(start('gnome-keyring-daemon', ...keyring).stdin.end('test'), 'finish');
  }
  return { stop: () => services.toReversed().forEach((service) => service.kill()) };
}
