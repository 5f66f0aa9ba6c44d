// Backups and restores that meet an upload, each other, a crash or a spoilt file.
import { existsSync } from 'node:fs';
import { cp, mkdir, open, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { videoUploads } from '@shared/curriculum';
import { contract } from '@shared/boot';
import { countIn, SQLITE_FILE, sqliteFileIn } from '@server/platform';
import { makeBackup, readBackupSettings } from '@server/admin';
import { loadDriver } from '@server/platform/db/sqlite/driver';
import { CLIP, MIB } from '../../support/files/videos';
import { DEMO_PASSWORD } from '../../support/servers/api-user';
import { filesIn } from '../../support/servers/contents';
import {
  backUp,
  openSchool,
  restoreByCommand,
  serve,
  settled,
  shelfOf,
} from '../../support/servers/school';
import { launch, newFolder, newStorage, SERVER } from '../../support/servers/server-process';
import { isOnPostgres } from '../../support/servers/storage';
import { startWorld } from '../../support/servers/world';

const { admin, dataDir, database, installation } = await startWorld();

async function backUpTo(folder: string, source?: string) {
  const order = { reason: 'manual', now: '2026-09-01 09:00:00', folders: [folder] } as const;
  return (await makeBackup({ ...installation, database, ...order, source })).places[0]!;
}

async function copyOfData() {
  const copy = await newStorage();
  await restoreByCommand(copy.flags, await backUpTo(await newFolder()), DEMO_PASSWORD);
  return copy;
}

test('a video that is still being uploaded is left out', async () => {
  await admin.call(videoUploads.start, { name: '第一课.mp4', size: 3 * MIB });
  const { id } = await admin.call(videoUploads.start, { name: '短片.mp4', size: CLIP.length });
  await admin.call(videoUploads.putPart, { id, number: 1, file: new File([CLIP], 'part') });
  await admin.call(videoUploads.complete, { id });

  const held = await filesIn(join((await copyOfData()).dataDir, 'files'));
  const stored = Object.entries(await filesIn(join(dataDir, 'files')));
  expect(Object.entries(held)).toEqual(stored.filter(([path]) => !path.includes('.')));
});

test("another process's backup is left to finish, and a dead one's is cleared away", async () => {
  const folder = await newFolder();
  const { owner } = await readBackupSettings(dataDir);
  const unfinishedBy = (pid: number) =>
    join(folder, `campus-desk-20260901-080000-${owner}0000.${pid}.partial`);
  const [living, dead] = [unfinishedBy(process.ppid), unfinishedBy(2 ** 30)];
  await Promise.all([mkdir(living), mkdir(dead)]);
  await backUpTo(folder);
  expect([existsSync(living), existsSync(dead)]).toEqual([true, false]);
});

test('a spoilt copy in the first place is passed over for the one in the second', async () => {
  const school = await openSchool();
  await school.owner.call(contract.backups.chooseFolder, { folder: school.drive });
  const [{ id }] = (await settled(school.owner)).backups as [{ id: string }];
  await rm(join(school.dataDir, 'backups', id, 'files'), { recursive: true });
  await school.restore(school.owner, id);
  expect(Object.keys(await filesIn(join(school.dataDir, 'files')))).toHaveLength(1);
});

test('a restore that was cut off while checking leaves the data as it was, and open', async () => {
  const school = await openSchool();
  await mkdir(join(school.dataDir, 'restore-writing'));
  expect((await school.desk.pay())?.message).toContain('正在从备份恢复');
  school.desk.moveTo((await school.restart()).url);
  await school.desk.pay();
  expect(await school.desk.expectWholeBooks()).toBe(2);
});

describe.skipIf(isOnPostgres)('on SQLite', () => {
  test('a backup that loses a file while it is being made does not pass for a good one', async () => {
    const [folder, { dataDir: copy }] = [await newFolder(), await copyOfData()];
    await mkdir(join(copy, 'files/aa'), { recursive: true });
    for (let count = 0; count < 200; count++) await writeFile(join(copy, `files/aa/${count}`), '');

    const outcome = backUpTo(folder, copy).catch(String);
    await vi.waitFor(
      async () => {
        const [unfinished] = await readdir(folder);
        await readdir(join(folder, unfinished!, 'files'));
        await rm(join(folder, unfinished!, SQLITE_FILE));
      },
      { interval: 1, timeout: 60_000 },
    );
    expect(await outcome).toContain('备份途中有文件丢失');
    expect(await shelfOf(folder)).toEqual([]);
  });

  test('a restore that was cut off while moving files goes on, and loses nothing', async () => {
    const school = await openSchool();
    const id = await backUp(school.owner);
    await school.desk.pay();
    await school.stageRestore(school.owner, id);
    await school.stop();
    const at = (...path: string[]) => join(school.dataDir, ...path);
    await rename(at(SQLITE_FILE), at('restore-ready', 'replaced', SQLITE_FILE));

    await school.restart();
    const owner = await school.signIn();
    expect((await owner.call(contract.charges.list, {})).total).toBe(1);
    await school.restore(owner, (await settled(owner)).backups[0]!.id);
    expect((await (await school.signIn()).call(contract.charges.list, {})).total).toBe(2);
  });

  // A new or restored database keeps a journal for the one write that switches it to WAL.
  test('a database that was cut off with a journal beside it starts', async () => {
    const [{ dataDir: from }, to] = [await copyOfData(), await newStorage()];
    const writing = new (loadDriver().DatabaseSync)(sqliteFileIn(from));
    writing.exec(`pragma journal_mode = delete; pragma cache_size = 1;
      begin; create table filler as select zeroblob(1000000)`);
    await cp(from, to.dataDir, { recursive: true });
    writing.close();
    expect(existsSync(`${sqliteFileIn(to.dataDir)}-journal`)).toBe(true);

    await serve(to);
    expect(countIn(sqliteFileIn(to.dataDir), 'account')).toBeGreaterThan(0);
  });

  test('damaged data stops the start, is not restored over while served, and is kept as it was', async () => {
    const { dataDir: at, flags } = await copyOfData();
    const backup = await backUpTo(await newFolder());
    const server = await launch([...SERVER, ...flags]);
    const scribbled = await open(sqliteFileIn(at), 'r+');
    await scribbled.write(Buffer.alloc(200_000, 7), 0, 200_000, 300_000);
    await scribbled.close();
    expect(await restoreByCommand(flags, backup)).toContain('The data is in use');
    await server.stop('SIGKILL');
    const before = await filesIn(at);
    expect((await launch([...SERVER, ...flags])).seen.stderr).toContain('--restore');

    expect(await restoreByCommand(flags, backup)).toContain('Restored');
    const [kept] = await shelfOf(join(at, 'backups'));
    const hashes = Object.fromEntries(kept!.entries.map(({ path, sha256 }) => [path, sha256]));
    for (const name of [SQLITE_FILE, `${SQLITE_FILE}-wal`]) expect(hashes[name]).toBe(before[name]);
  });
});
