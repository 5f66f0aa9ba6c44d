import { mkdir, open, readdir, readFile, rm, stat, truncate, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { contract } from '@shared/contract';
import { TOKEN_HEADER } from '@shared/contract/envelope';
import { DAY_MS } from '@shared/time';
import { rescue } from '../../src/server/backups/rescue';
import { sqliteFileIn } from '../../src/server/db/sqlite';
import { openDatabase } from '../../src/server/storage';
import { ApiUser } from '../support/api-user';
import { filesIn, recordsOf } from '../support/contents';
import { openPayingDesk, OWNER } from '../support/paying-desk';
import { launch, newStorage, runCommand, SERVER } from '../support/server-process';
import { isOnPostgres } from '../support/storage';
import { startWorld } from '../support/world';

const { backups, files, students } = contract;
const passphrase = { password: '一句很长的备份口令', confirmpassword: '一句很长的备份口令' };
const world = await startWorld();

async function settled(user: ApiUser) {
  const status = async () => (await user.call(backups.status))!;
  await expect.poll(async () => (await status()).activity, { timeout: 60_000 }).toBeNull();
  return status();
}

async function attach(user: ApiUser, studentId: string, text: string) {
  const paths = await user.call(files.upload, { file: new File([text], '合同.txt') });
  await user.call(files.attach, { studentId, paths });
}

/** A restore ends every login. */
async function contentsOf(dataDir: string) {
  const database = openDatabase({ dataDir }, () => undefined);
  const records = (await recordsOf(database)).filter(({ table }) => table !== 'session');
  await database.db.destroy();
  return { records, files: await filesIn(join(dataDir, 'files')) };
}

/** A running server with a sale and an attachment. */
async function openSchool() {
  const storage = await newStorage();
  const server = await launch([...SERVER, ...storage.flags]);
  const desk = await openPayingDesk(server.url);
  await desk.pay();
  const owner = desk.owner();
  await attach(owner, (await owner.call(students.list, {})).records[0]!.id, '家长签字：沈迁');
  return { ...storage, server, desk, owner };
}

test.runIf(isOnPostgres)(
  'on PostgreSQL it points to the standard tools, and never warns',
  async () => {
    expect(await world.admin.call(backups.status)).toBeNull();
    expect((await world.admin.refusal(backups.start)).message).toContain('PostgreSQL');
    expect((await world.desk1.call(backups.age)).isOld).toBe(false);
  },
);

describe.skipIf(isOnPostgres)('on SQLite', () => {
  test('an encrypted backup restores on another computer to identical records and files', async () => {
    const { dataDir, owner } = await openSchool();
    const [{ dataDir: drive }, { dataDir: newComputer }] = [await newStorage(), await newStorage()];
    await owner.call(backups.encrypt, passphrase);
    expect(await runCommand('--data', dataDir, '--backup', '--to', drive)).toMatchObject({
      code: 0,
    });
    for (const path of Object.keys(await filesIn(drive)))
      expect(await readFile(join(drive, path), 'utf8')).not.toMatch(/沈迁|小树苗|SQLite format/);
    expect(await readFile(join(dataDir, 'backup.json'), 'utf8')).not.toContain(passphrase.password);

    async function restore(into: string, CAMPUS_DESK_PASSPHRASE: string) {
      const command = [...SERVER, '--data', into, '--restore', drive];
      const { closed, seen } = await launch(command, { CAMPUS_DESK_PASSPHRASE });
      return closed.then(() => seen.stdout + seen.stderr);
    }
    expect(await restore(newComputer, 'wrong')).toContain('口令不正确');
    expect(await restore(dataDir, passphrase.password)).toContain('The data is in use');
    expect(await restore(newComputer, passphrase.password)).toContain('Restored');
    const restored = await contentsOf(newComputer);
    expect(Object.keys(restored.files)).toHaveLength(1);
    expect(restored).toEqual(await contentsOf(dataDir));
  });

  test('a restore from the screen keeps the address, ends logins, and sets the old data aside', async () => {
    const { dataDir, server, desk, owner } = await openSchool();
    await owner.call(backups.start, {});
    const { id } = (await settled(owner)).backups[0]!;
    await desk.pay();
    expect((await owner.refusal(backups.restore, { id, confirmation: '是' })).field).toBe(
      'confirmation',
    );
    expect((await owner.call(contract.setup.status, {})).restoreTime).toBeNull();
    await owner.call(backups.restore, { id, confirmation: '恢复' });

    const statusNow = async () => (await owner.send(students.list)).status;
    await expect.poll(statusNow, { timeout: 60_000 }).toBe(401);
    const again = await ApiUser.signedIn(server.url, OWNER.username, OWNER.password);
    expect((await again.call(students.list, {})).total).toBe(1);
    expect((await again.call(contract.setup.status, {})).restoreTime).toMatch(/^20\d\d-/);
    const aside = (await readdir(dataDir)).find((name) => name.startsWith('replaced-'))!;
    const { records } = await contentsOf(join(dataDir, aside));
    expect(records.find(({ table }) => table === 'student')?.rows).toBe(2);
  });

  test('a damaged, emptied or missing database stops the start, is left alone, and can be rescued', async () => {
    const { dataDir, flags, server, owner } = await openSchool();
    await owner.call(backups.start, {});
    const restore = { id: (await settled(owner)).backups[0]!.id, password: '' };
    expect((await rescue(dataDir, { restore })).failure).toContain('已有机构的数据');
    await server.stop();

    // A copy, on which this process has no connection left open.
    const copy = await newStorage();
    await rescue(copy.dataDir, { folder: join(dataDir, 'backups'), restore });
    await (await launch([...SERVER, ...copy.flags])).stop();
    const scribbled = await open(sqliteFileIn(copy.dataDir), 'r+');
    await scribbled.write(Buffer.alloc(200_000, 7), 0, 200_000, 300_000);
    await scribbled.close();
    const before = await readFile(sqliteFileIn(copy.dataDir));
    expect((await runCommand(...copy.flags)).stderr).toContain('--restore');
    expect(before.equals(await readFile(sqliteFileIn(copy.dataDir)))).toBe(true);

    for (const harm of [truncate, rm]) {
      await harm(sqliteFileIn(dataDir));
      expect((await runCommand(...flags)).stderr).toContain('已损坏或丢失');
    }
    expect((await rescue(dataDir, { restore })).failure).toBeUndefined();
    const { url } = await launch([...SERVER, ...flags]);
    const again = await ApiUser.signedIn(url, OWNER.username, OWNER.password);
    expect((await again.call(contract.charges.list, {})).total).toBe(1);
  });

  test('one is made a day; all staff are warned while the drive is away; a spoilt copy is not reused', async () => {
    const { admin, desk1, clock, installation, db } = world;
    await db.updateTable('session').set({ expireTime: '2099-01-01 00:00:00' }).execute();
    await attach(desk1, (await world.addStudent()).id, '合同');
    const { dataDir: folder } = await newStorage();
    await settled(admin);
    await admin.call(backups.chooseFolder, { folder });
    await settled(admin);
    async function afterDays(days: number) {
      clock.now += days * DAY_MS;
      await installation.backups!.backUpIfDue();
      return settled(admin);
    }
    expect((await afterDays(0)).backups).toHaveLength(1);
    const { id } = (await afterDays(1)).backups[0]!;
    const stored = Object.keys(await filesIn(join(folder, id))).find((path) =>
      path.startsWith('files'),
    )!;
    expect((await stat(join(folder, id, stored))).nlink).toBe(2);

    await writeFile(join(folder, id, stored), '坏了');
    await admin.call(backups.restore, { id, confirmation: '恢复' });
    expect((await settled(admin)).failure).toContain('现有数据未被改动：这份备份已损坏');
    const latest = (await afterDays(1)).backups[0]!;
    expect(await readFile(join(folder, latest.id, stored), 'utf8')).toBe('合同');

    await rm(folder, { recursive: true });
    expect((await afterDays(4)).failure).toContain('移动硬盘是否已拔出');
    expect(await desk1.call(backups.age)).toEqual({ lastGoodTime: latest.createTime, isOld: true });
    await mkdir(folder);
    expect(await afterDays(0)).toMatchObject({ failure: null, backups: [{ reason: 'daily' }] });
    expect((await desk1.call(backups.age)).isOld).toBe(false);
  });

  test('the folder must exist, lie outside the data, and be chosen at the server itself', async () => {
    const { admin, url, dataDir } = world;
    for (const folder of ['相对路径', join(dataDir, 'files'), `${dataDir}-不存在`])
      expect((await admin.refusal(backups.chooseFolder, { folder })).field).toBe('folder');
    const fromAfar = await fetch(`${url}${backups.chooseFolder.path}`, {
      method: 'POST',
      headers: { [TOKEN_HEADER]: admin.token!, 'x-forwarded-for': '203.0.113.9' },
    });
    expect(await fromAfar.text()).toContain('只能在存放数据的那台电脑上更改');
  });
});
