import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Desk } from '../window/desk';

/** A static host on loopback, laid out as a feed for Linux. */
export async function startUpdateFeed(host = '127.0.0.1') {
  const files = new Map<string, string>();
  const requests: string[] = [];
  const server = createServer((request, response) => {
    const path = request.url!.split('?')[0]!;
    requests.push(path);
    response.writeHead(files.has(path) ? 200 : 404).end(files.get(path));
  });
  await once(server.listen(0, host), 'listening');

  return {
    url: `http://${host}:${(server.address() as AddressInfo).port}`,
    files,
    requests,
    release(version: string, program: string, url = 'new.AppImage') {
      const sha512 = createHash('sha512').update(program).digest('base64');
      files.set('/latest-linux.yml', JSON.stringify({ version, files: [{ url, sha512 }] }));
      files.set('/new.AppImage', program);
    },
    stop: () => server.close().closeAllConnections(),
  };
}

/** Stands in for native message boxes: notes their text, and presses one of these buttons, or the first. */
export function answerMessages(desk: Desk, ...labels: string[]) {
  return desk.app.evaluate(({ dialog }, wanted) => {
    dialog.showMessageBox = (...args: unknown[]) => {
      const { message, detail, buttons } = args.at(-1) as Electron.MessageBoxOptions;
      Reflect.set(globalThis, 'lastMessage', `${message} ${detail}`);
      const response = Math.max(
        0,
        buttons!.findIndex((label) => wanted.includes(label)),
      );
      return Promise.resolve({ response, checkboxChecked: false });
    };
  }, labels);
}

export const lastMessage = (desk: Desk) =>
  desk.app.evaluate(() => Reflect.get(globalThis, 'lastMessage') as string);

export function clickCheckForUpdates(desk: Desk) {
  return desk.app.evaluate(({ Menu }) => {
    Reflect.set(globalThis, 'lastMessage', '');
    const items = Menu.getApplicationMenu()!.items.flatMap((menu) => menu.submenu!.items);
    setImmediate(() => items.find(({ label }) => label.startsWith('检查更新'))!.click());
  });
}
