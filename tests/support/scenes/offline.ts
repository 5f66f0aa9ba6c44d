import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import axios from 'axios';
import { onTestFinished } from 'vitest';
import type { Endpoint, UserInfo } from '@shared/platform';
import { contract } from '@shared/boot';
import { createClient } from '@shared/host/client';
import { Keeper } from '../../../src/main/offline/keeper';
import { OfflineDesk } from '../../../src/main/offline/offline-desk';
import { Shelf } from '../../../src/main/offline/shelf';
import { startProxy } from '../outside/proxy';
import { ApiUser, DEMO_PASSWORD } from '../servers/api-user';

/** Stands in for the system's. */
function newKeyring() {
  const keyring = {
    key: randomBytes(32),
    isReal: true,
    hasRealKeyring: async () => keyring.isReal,
    async encrypt(text: string) {
      const cipher = createCipheriv('aes-256-cbc', keyring.key, Buffer.alloc(16));
      return Buffer.concat([cipher.update(text), cipher.final()]).toString('base64');
    },
    async decrypt(sealed: string) {
      const cipher = createDecipheriv('aes-256-cbc', keyring.key, Buffer.alloc(16));
      return String(Buffer.concat([cipher.update(sealed, 'base64'), cipher.final()]));
    },
  };
  return keyring;
}

/** The desktop app's own offline desk, on real files, behind a line that a test can cut. */
export async function startRemoteDesk(
  server: { url: string; clock: { now: number } },
  deskName: string,
) {
  const [line, keyring] = [await startProxy(server.url), newKeyring()];
  const folder = await mkdtemp(join(tmpdir(), 'campus-desk-offline-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  const clock = { errorMs: 0 };
  let login: { token: string | undefined; user: UserInfo } | undefined;
  let keeper: Keeper;
  let app: OfflineDesk;
  let following = Promise.resolve();
  const change = (next: typeof login) => ((login = next), (following = keeper.followLogin()));
  const request = createClient(axios.create({ baseURL: line.url, proxy: false }), {
    token: () => login?.token,
    open: (token, user) => change({ token, user }),
    update: (user) => void (login = { token: login?.token, user }),
    clear: () => void change(undefined),
  });

  /** As after a crash: only the files are left. */
  async function restart() {
    const user = () => login?.user ?? null;
    const onError = (error: unknown) => errors.push(error);
    keeper = new Keeper({
      request,
      deskName,
      shelf: new Shelf(folder, keyring),
      clock: () => server.clock.now + clock.errorMs,
      user,
      isRemote: () => true,
      onStatus: () => undefined,
      onDelivered: () => undefined,
      onError,
    });
    app = new OfflineDesk(keeper, { request, user, onError });
    await keeper.restore();
  }
  const errors: unknown[] = [];
  await restart();

  async function catchUp() {
    await following;
    await keeper.catchUp();
    if (errors.length > 0) throw errors[0];
  }

  const page = new ApiUser(line.url);
  page.send = (endpoint: Endpoint, input = {}) => app.request(endpoint, { ...input });
  return Object.assign(page, {
    line,
    keyring,
    folder,
    clock,
    catchUp,
    restart: async () => (await catchUp(), restart()),
    status: () => keeper.status,
    async signIn(username: string) {
      await page.call(contract.session.login, { username, password: DEMO_PASSWORD });
      await catchUp();
    },
    async signOut() {
      await page.send(contract.session.logout);
      await catchUp();
    },
    async cutOff() {
      line.isDown = true;
      await catchUp();
    },
    async reconnect() {
      line.isDown = false;
      await catchUp();
    },
  });
}
