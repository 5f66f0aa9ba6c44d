// A school whose server is stopped, started and restored, by the real clock.
import { resolve } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { timestampOf } from '@shared/platform';
import { attachments } from '@shared/students';
import { contract } from '@shared/boot';
import type { Storage } from '@server/platform';
import { backupsIn } from '@server/admin';
import { startServer, type Server, type ServerOptions } from '@server/boot/server';
import { ApiUser } from './api-user';
import { openPayingDesk, OWNER } from './paying-desk';
import { launch, newFolder, newMigratedStorage, SERVER } from './server-process';

const { backups, files, students } = contract;

export const CODE = 'K7M2-9QXD-4TRB-8WZN-3HCF-6JPV';
export const SMS = {
  service: 'sms',
  isEnabled: false,
  values: { signName: '小树苗', templateCode: 'SMS_1', endpoint: 'https://sms.invalid' },
  secrets: { accessKeyId: 'invented-id', accessKeySecret: 'invented-secret' },
} as const;

export const shelfOf = (folder: string) => backupsIn([folder], timestampOf(Date.now()));

export async function settled(user: ApiUser) {
  const status = () => user.call(backups.status);
  await expect.poll(async () => (await status()).activity, { timeout: 60_000 }).toBeNull();
  return status();
}

export async function backUp(user: ApiUser) {
  await settled(user);
  await user.call(backups.start, {});
  return (await settled(user)).backups[0]!.id;
}

export async function attach(user: ApiUser, studentId: string, text: string) {
  const paths = await user.call(files.upload, { file: new File([text], '合同.txt') });
  await user.call(attachments.attach, { studentId, paths });
}

export async function restoreByCommand(flags: string[], from: string, typed = '') {
  const command = [...SERVER, ...flags, '--restore', from];
  const { closed, seen } = await launch(command, { CAMPUS_DESK_PASSPHRASE: typed });
  return closed.then(() => seen.stdout + seen.stderr);
}

export async function serve(storage: Storage, options: Partial<ServerOptions> = {}) {
  let staged: () => void;
  let server: Server | undefined;
  const start = async () =>
    (server = await startServer({
      ...storage,
      port: 0,
      builtDir: resolve('out/main'),
      onRestoreStaged: () => staged(),
      ...options,
    }));
  async function stop() {
    await server?.close();
    server = undefined;
  }
  onTestFinished(stop);
  await start();

  /** Resolves when the restore is waiting for the server to start again. */
  async function stageRestore(by: ApiUser, id: string, password?: string) {
    const isStaged = new Promise<void>((done) => (staged = done));
    await by.call(backups.restore, { id, password, confirmation: '恢复' });
    await isStaged;
  }
  return {
    server: () => server!,
    stop,
    restart: () => stop().then(start),
    stageRestore,
    restore: (by: ApiUser, id: string) => stageRestore(by, id).then(stop).then(start),
    signIn: (username = OWNER.username, password = OWNER.password) =>
      ApiUser.signedIn(server!.url, username, password),
  };
}

/** Set up, with a sale and an attachment. */
export async function openSchool(options: Partial<ServerOptions> = {}) {
  // Made first, so that it outlasts the server.
  const [drive, storage] = [await newFolder(), await newMigratedStorage()];
  const served = await serve(storage, options);
  const desk = await openPayingDesk(served.server().url);
  await desk.pay();
  const owner = desk.owner();
  await attach(owner, (await owner.call(students.list, {})).records[0]!.id, '家长签字：沈迁');
  return { ...storage, ...served, desk, owner, drive };
}
