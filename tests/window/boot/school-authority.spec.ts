import { once } from 'node:events';
import { cp, mkdtemp, writeFile } from 'node:fs/promises';
import { connect, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { createServer } from 'node:tls';
import { newAuthority } from '../../support/outside/authority';
import { expect, needsLinux, test } from '../../support/window/fixtures';

/** HTTPS in front of a server, under an authority of its own. */
async function startFront(target: string) {
  const { root, ...identity } = await newAuthority();
  const front = createServer(identity, (socket) => {
    const behind = connect(Number(new URL(target).port), '127.0.0.1');
    socket.on('error', () => behind.destroy()).pipe(behind);
    behind.on('error', () => socket.destroy()).pipe(socket);
  });
  await once(front.listen(0, '127.0.0.1').unref(), 'listening');
  return { root, url: `https://127.0.0.1:${(front.address() as AddressInfo).port}` };
}

test("the app and its server trust the system's authorities, and no other", async ({
  launch,
  server,
  home,
}) => {
  needsLinux("the system's store is a file that can be named");
  const [school, stranger] = [await startFront(server.url), await startFront(server.url)];
  const env = { SSL_CERT_FILE: join(home, 'authorities.pem') };
  await writeFile(env.SSL_CERT_FILE, school.root);

  const joining = await launch({ env, home: await mkdtemp(join(home, 'joining')) });
  await joining.connectTo(stranger.url);
  await expect(joining.page.getByText('服务器的证书不受信任')).toBeVisible();
  await joining.field('服务器地址').fill(school.url);
  await joining.button('连接').click();
  await joining.signInAs('desk1');
  await joining.quit();

  const hostHome = await mkdtemp(join(home, 'host'));
  await cp(process.env['TEST_DEMO']!, join(hostHome, 'demo'), { recursive: true });
  const host = await launch({ env, flags: ['--demo'], home: hostHome });
  await host.signInAs('admin');
  await host.open('登录与外部服务');
  const site = host.screen.getByRole('group', { name: '公网地址' });
  await host.button('设置', site).click();
  await host.fill({ 服务器地址: school.url });
  await host.save();
  await host.button('测试', site).click();
  await expect(site).toContainText('得到了校区前台的回应');
});
