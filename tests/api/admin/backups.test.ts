// Making backups, and keeping them safe.
import { existsSync } from 'node:fs';
import { chmod, mkdir, mkdtemp, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { dateOf, DAY_MS, TOKEN_HEADER } from '@shared/platform';
import { contract } from '@shared/boot';
import { sqliteFileIn } from '@server/platform';
import { readBackupSettings, unlock } from '@server/admin';
import { resetWithoutCode } from '@server/boot/at-the-computer';
import { ApiUser } from '../../support/servers/api-user';
import { filesIn } from '../../support/servers/contents';
import { OWNER } from '../../support/servers/paying-desk';
import {
  attach,
  backUp,
  CODE,
  openSchool,
  restoreByCommand,
  serve,
  settled,
  shelfOf,
  SMS,
} from '../../support/servers/school';
import { tablesHolding } from '../../support/servers/search-tables';
import {
  launch,
  newFolder,
  newStorage,
  runCommand,
  SERVER,
} from '../../support/servers/server-process';
import { isOnPostgres } from '../../support/servers/storage';
import { startWorld } from '../../support/servers/world';

const { backups, recovery, services, students } = contract;
const passphrase = { password: '一句很长的备份口令', confirmpassword: '一句很长的备份口令' };
const world = await startWorld();

async function textsIn(folder: string) {
  const paths = Object.keys(await filesIn(folder));
  return (await Promise.all(paths.map((path) => readFile(join(folder, path), 'utf8')))).join();
}

test("by default a backup is encrypted, and an administrator's password opens it elsewhere", async () => {
  const { dataDir, flags, owner, server, drive } = await openSchool();
  await owner.call(services.save, SMS);
  expect(await tablesHolding(server().database.db, 'invented-secret')).toEqual([]);
  expect(await runCommand(...flags, '--backup', '--to', drive)).toMatchObject({ code: 0 });
  expect(await textsIn(drive)).not.toMatch(/沈迁|小树苗|invented|SQLite format|PGDMP/);

  const elsewhere = await newStorage();
  expect(await restoreByCommand(elsewhere.flags, drive)).toContain('CAMPUS_DESK_PASSPHRASE');
  expect(await restoreByCommand(elsewhere.flags, drive, 'wrong')).toContain('密码不正确');
  expect(await restoreByCommand(flags, drive)).toContain('The data is in use');
  expect(await restoreByCommand(elsewhere.flags, drive, OWNER.password)).toContain('Restored');
  expect(await filesIn(join(elsewhere.dataDir, 'files'))).toEqual(
    await filesIn(join(dataDir, 'files')),
  );
  const again = await (await serve(elsewhere)).signIn();
  expect((await again.call(contract.charges.list, {})).total).toBe(1);
  expect((await again.call(services.list)).find((one) => one.service === 'sms')).toMatchObject({
    secretsSet: ['accessKeyId', 'accessKeySecret'],
  });
});

test('a recovery code or a passphrase opens later backups, and what it replaced does not', async () => {
  const { dataDir, owner } = await openSchool();
  async function whatOpens(...secrets: string[]) {
    await backUp(owner);
    const [[latest], elsewhere] = [await shelfOf(join(dataDir, 'backups')), await newFolder()];
    const tries = secrets.map((typed) =>
      unlock(latest!, elsewhere, typed).then(Boolean, () => false),
    );
    return Promise.all(tries);
  }
  await owner.call(backups.setRecoveryCode, { recoveryCode: CODE });
  const asTyped = CODE.toLowerCase().replaceAll('-', ' ');
  expect(await whatOpens(asTyped, OWNER.password)).toEqual([true, false]);
  await owner.call(backups.encrypt, passphrase);
  expect(await whatOpens(CODE, passphrase.password)).toEqual([true, true]);

  const newCode = CODE.replace('K', 'X');
  await owner.call(backups.stopEncrypting, {});
  await owner.call(backups.setRecoveryCode, { recoveryCode: newCode });
  expect(await whatOpens(newCode, CODE, passphrase.password)).toEqual([true, false, false]);
  expect((await settled(owner)).backups.map(({ opensWith }) => opensWith)).not.toContain('恢复码');
  expect(await textsIn(dataDir)).not.toMatch(/9QXD|一句很长/);
});

test("the recovery code resets an administrator's password, and only an administrator makes one", async () => {
  const { admin, url, as, db } = world;
  const visitor = new ApiUser(url);
  const password = { password: 'remembered-1', confirmpassword: 'remembered-1' };
  const reset = { recoveryCode: CODE, username: 'Admin', ...password };
  expect((await visitor.refusal(recovery.resetPassword, reset)).field).toBe('recoveryCode');

  await db.updateTable('account').set({ lastDay: '2099-01-01' }).execute();
  expect((await admin.refusal(backups.setRecoveryCode, reset)).message).toContain('不会到期');
  await db.updateTable('account').set({ lastDay: null }).execute();
  await admin.call(backups.setRecoveryCode, { recoveryCode: CODE });
  await settled(admin);

  const wrong = { ...reset, recoveryCode: CODE.replace('K', 'X') };
  expect((await visitor.refusal(recovery.resetPassword, wrong)).field).toBe('recoveryCode');
  const clerk = await visitor.refusal(recovery.resetPassword, { ...reset, username: 'desk1' });
  expect(clerk.message).toContain('总部管理员的密码：admin');
  await visitor.call(recovery.resetPassword, reset);
  expect((await admin.send(students.list)).status).toBe(401);
  expect((await ApiUser.signedIn(url, 'admin', password.password)).token).toBeDefined();
  expect(await tablesHolding(db, '9QXD', password.password)).toEqual([]);
  admin.token = (await as('admin')).token;
});

test('one is made a day in each place; a spoilt copy is not reused; a drive that is away is missed', async () => {
  const { clock, installation, dataDir } = world;
  await attach(world.desk1, (await world.addStudent()).id, '合同');
  const folder = await newFolder();
  let admin = await world.as('admin');
  await admin.call(backups.chooseFolder, { folder });
  async function afterDays(days: number) {
    await settled(admin);
    clock.now += days * DAY_MS;
    admin = await world.as('admin');
    await installation.backups.backUpIfDue();
    return settled(admin);
  }
  const first = join(dataDir, 'backups');
  expect((await afterDays(0)).backups[0]).toMatchObject({ folders: [first, folder] });
  const { id, reason } = (await afterDays(1)).backups[0]!;
  const stored = Object.keys(await filesIn(join(folder, id))).find((at) => at.startsWith('files'))!;
  expect([reason, (await stat(join(folder, id, stored))).nlink]).toEqual(['daily', 2]);

  for (const place of [first, folder]) await writeFile(join(place, id, stored), '坏了');
  await admin.call(backups.restore, { id, confirmation: '恢复' });
  expect((await settled(admin)).failure).toContain('现有数据未被改动：这份备份已损坏');
  const latest = (await afterDays(1)).backups[0]!;
  expect((await stat(join(folder, latest.id, stored))).nlink).toBe(1);

  await rm(folder, { recursive: true });
  const away = await afterDays(4);
  expect(away.failure).toContain('移动硬盘是否已拔出');
  expect(away.backups[0]).toMatchObject({ reason: 'daily', folders: [first] });
  expect((await afterDays(0)).backups).toEqual(away.backups);
  await mkdir(folder);
  expect(await afterDays(0)).toMatchObject({ failure: null });
  expect(await shelfOf(folder)).toHaveLength(1);

  clock.now += 4 * DAY_MS;
  expect((await (await world.as('desk1')).call(backups.age)).isOld).toBe(true);
});

test.runIf(existsSync('/dev/shm'))(
  'all staff are told until a copy is on another disk',
  async () => {
    const [admin, desk1] = [await world.as('admin'), await world.as('desk1')];
    const otherDisk = await mkdtemp('/dev/shm/campus-desk-');
    onTestFinished(() => rm(otherDisk, { recursive: true }));
    async function lacksCopyWith(folder?: string) {
      await admin.call(backups.chooseFolder, { folder });
      await settled(admin);
      return (await desk1.call(backups.age)).lacksOffDiskCopy;
    }
    expect(await lacksCopyWith(await newFolder())).toBe(true);
    expect(await lacksCopyWith(otherDisk)).toBe(false);
    expect(await lacksCopyWith(undefined)).toBe(true);
  },
);

test('the second place must exist, lie outside the data, and be chosen at the server itself', async () => {
  const { url, dataDir } = world;
  const admin = await world.as('admin');
  for (const folder of ['相对路径', join(dataDir, 'files'), `${dataDir}-不存在`])
    expect((await admin.refusal(backups.chooseFolder, { folder })).field).toBe('folder');
  const fromAfar = await fetch(`${url}${backups.chooseFolder.path}`, {
    method: 'POST',
    headers: { [TOKEN_HEADER]: admin.token!, 'x-forwarded-for': '203.0.113.9' },
  });
  expect(await fromAfar.text()).toContain('只能在存放数据的那台电脑上更改');

  world.installation.isDemo = true;
  onTestFinished(() => void (world.installation.isDemo = false));
  const inDemo = await admin.refusal(backups.chooseFolder, { folder: await newFolder() });
  expect([inDemo.message, await admin.call(backups.drives)]).toEqual([
    expect.stringContaining('演示'),
    [],
  ]);
});

test('a spoilt settings file is mended from its spare; the loss of both is told, and encrypts still', async () => {
  const { dataDir, owner, restart, signIn, drive: folder } = await openSchool();
  await owner.call(services.save, SMS);
  await owner.call(backups.setRecoveryCode, { recoveryCode: CODE });
  await owner.call(backups.chooseFolder, { folder });
  await settled(owner);
  async function afterSpoiling(...names: string[]) {
    for (const name of names) await writeFile(join(dataDir, name), '{"owner":');
    await restart();
    const again = await signIn();
    await backUp(again);
    const sms = (await again.call(services.list)).find(({ service }) => service === 'sms');
    return { ...(await again.call(backups.age)), ...(await settled(again)), ...sms };
  }
  const whole = { folder, hasRecoveryCode: true, wereSettingsLost: false };
  expect(await afterSpoiling('backup.json', 'keys.json')).toMatchObject(whole);
  expect(await afterSpoiling('backup.json.spare', 'keys.json.spare')).toMatchObject(whole);

  const lost = await afterSpoiling(
    'backup.json',
    'backup.json.spare',
    'keys.json',
    'keys.json.spare',
  );
  expect(lost).toMatchObject({ hasRecoveryCode: false, wereSettingsLost: true, secretsSet: [] });
  expect(lost.backups.slice(0, 2)).toMatchObject([
    { isEncrypted: true, opensWith: null },
    { opensWith: '恢复码' },
  ]);
});

test('an empty database is not taken for a new organisation, even with the settings gone', async () => {
  const { dataDir, stop } = await openSchool();
  await stop();
  for (const name of ['backup.json', 'backup.json.spare', 'files'])
    await rm(join(dataDir, name), { recursive: true });
  const { databaseUrl } = await newStorage();
  if (!isOnPostgres) await writeFile(sqliteFileIn(dataDir), '');
  await expect(serve({ dataDir, databaseUrl })).rejects.toThrow('可以从备份恢复');
  await rm(sqliteFileIn(dataDir), { force: true });
  await expect(serve({ dataDir, databaseUrl })).rejects.toThrow('可以从备份恢复');
});

test.skipIf(process.platform === 'win32')(
  "the data is its owner's alone, whoever made the folder",
  async () => {
    const storage = await newStorage();
    await chmod(storage.dataDir, 0o755);
    await serve(storage);
    const modeOf = async (path: string) => (await stat(join(storage.dataDir, path))).mode & 0o777;
    expect(await modeOf('.')).toBe(0o700);
    for (const path of Object.keys(await filesIn(storage.dataDir)))
      expect(await modeOf(path), path).toBe(0o600);
  },
);

test('a clock that is a year ahead dates no backup unasked, and one that it did date is not the newest', async () => {
  const { clock, installation } = world;
  const dayOf = (ms: number) => dateOf(clock.now + ms);
  async function newestWith(errorMs: number, isConfirmed: boolean) {
    clock.errorMs = errorMs;
    if (isConfirmed) await installation.clockWatch.confirm(dayOf(errorMs), { address: 'console' });
    await installation.backups.backUpIfDue();
    return (await settled(await world.as('admin'))).backups[0]!.createTime.slice(0, 10);
  }
  expect(await newestWith(365 * DAY_MS, false)).toBe(dayOf(0));
  expect(await newestWith(365 * DAY_MS, true)).toBe(dayOf(365 * DAY_MS));
  expect(await newestWith(0, true)).toBe(dayOf(0));
});

test('a server takes its second place from a flag, and starts while that drive is away', async () => {
  const [folder, { dataDir, flags }] = [await newFolder(), await newStorage()];
  const start = () => launch([...SERVER, ...flags, '--backup-folder', folder]);
  await (await start()).stop();
  await rm(folder, { recursive: true });
  expect((await start()).url).toMatch(/^http/);
  expect(await readBackupSettings(dataDir)).toMatchObject({ folder });
});

test.skipIf(isOnPostgres)(
  "the app's own reset works only until there is a recovery code",
  async () => {
    const { dataDir, signIn } = await openSchool();
    const answer = await resetWithoutCode(dataDir, 'Zhou');
    const owner = await signIn('zhou', 'password' in answer ? answer.password : '');
    await owner.call(backups.setRecoveryCode, { recoveryCode: CODE });
    expect(await resetWithoutCode(dataDir, 'zhou')).toEqual({
      failure: expect.stringContaining('恢复码'),
    });
  },
);
