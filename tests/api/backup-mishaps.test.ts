// Backups and restores that meet an upload, each other, a crash or a spoilt file.
import { existsSync } from 'node:fs';
import { cp, mkdir, open, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { videoUploads } from '@shared/contract/videos';
import { makeBackup } from '../../src/server/backups/make';
import { rescue } from '../../src/server/backups/rescue';
import { readBackupSettings } from '../../src/server/backups/settings';
import { backupsIn } from '../../src/server/backups/shelf';
import { SQLITE_FILE, sqliteFileIn } from '../../src/server/db/sqlite';
import { loadDriver } from '../../src/server/db/sqlite-driver';
import { countIn } from '../../src/server/db/sqlite-check';
import { openCurrent } from '../../src/server/storage';
import { filesIn } from '../support/contents';
import { launch, newStorage, runCommand, SERVER } from '../support/server-process';
import { isOnPostgres } from '../support/storage';
import { CLIP, MIB } from '../support/videos';
import { startWorld } from '../support/world';

const { admin, dataDir, installation } = await startWorld();
const { builtDir } = installation;
const newFolder = async () => (await newStorage()).dataDir;
const backUpTo = (folder: string, from = dataDir) =>
  makeBackup({ dataDir: from, builtDir, folder, reason: 'manual', now: '2026-09-01 09:00:00' });

async function startAndStop(at: string) {
  await (await openCurrent({ dataDir: at }, { onError: console.error, builtDir })).db.destroy();
}

describe.skipIf(isOnPostgres)('on SQLite', () => {
  test('a video that is still being uploaded is left out', async () => {
    await admin.call(videoUploads.start, { name: '第一课.mp4', size: 3 * MIB });
    const { id } = await admin.call(videoUploads.start, { name: '短片.mp4', size: CLIP.length });
    await admin.call(videoUploads.putPart, { id, number: 1, file: new File([CLIP], 'part') });
    await admin.call(videoUploads.complete, { id });

    const held = await filesIn(join(await backUpTo(await newFolder()), 'files'));
    const stored = Object.entries(await filesIn(join(dataDir, 'files')));
    expect(Object.entries(held)).toEqual(stored.filter(([path]) => !path.includes('.')));
  });

  test("another process's backup is left to finish, and a dead one's is cleared away", async () => {
    const folder = await newFolder();
    await backUpTo(folder);
    const { owner } = await readBackupSettings(dataDir);
    const unfinishedBy = (pid: number) =>
      join(folder, `campus-desk-20260901-080000-${owner}0000.${pid}.partial`);
    const [living, dead] = [unfinishedBy(process.ppid), unfinishedBy(2 ** 30)];
    await Promise.all([mkdir(living), mkdir(dead)]);
    await backUpTo(folder);
    expect([existsSync(living), existsSync(dead)]).toEqual([true, false]);
  });

  test('a backup that loses a file while it is being made does not pass for a good one', async () => {
    const [folder, copy] = [await newFolder(), await newFolder()];
    await cp(await backUpTo(await newFolder()), copy, { recursive: true });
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
    expect(await backupsIn(folder)).toEqual([]);
  });

  test.each(['restore-ready', 'restore-placing'])(
    'restoring again after a restore stuck at %s keeps the data that it had moved',
    async (stage) => {
      const [backup, at] = [await backUpTo(await newFolder()), await newFolder()];
      await cp(backup, join(at, stage), { recursive: true });
      await mkdir(join(at, stage, 'replaced'));
      await writeFile(join(at, stage, 'replaced', SQLITE_FILE), '今天的收费');

      expect(await runCommand('--data', at, '--restore', backup)).toMatchObject({ code: 0 });
      const [aside] = (await readdir(at)).filter((name) => name.startsWith('replaced-')).toSorted();
      expect(await readFile(join(at, aside!, SQLITE_FILE), 'utf8')).toBe('今天的收费');
      expect(countIn(sqliteFileIn(at), 'account')).toBeGreaterThan(0);
    },
  );

  test('a spoilt settings file stops neither a restore nor the next backup', async () => {
    const at = await newFolder();
    await mkdir(join(at, 'backups'));
    await backUpTo(join(at, 'backups'));
    for (const name of ['backup.json', SQLITE_FILE])
      await writeFile(join(at, name), Buffer.alloc(4096));

    const restore = { id: (await rescue(at, {})).backups[0]!.id, password: '' };
    expect((await rescue(at, { restore })).failure).toBeUndefined();
    await startAndStop(at);
    await writeFile(join(at, 'backup.json'), '{"owner":');
    await backUpTo(join(at, 'backups'), at);
    expect(await backupsIn(join(at, 'backups'))).toHaveLength(2);
  });

  // A new or restored database keeps a journal for the one write that switches it to WAL.
  test('a database that was cut off with a journal beside it starts', async () => {
    const [backup, at] = [await backUpTo(await newFolder()), await newFolder()];
    const writing = new (loadDriver().DatabaseSync)(sqliteFileIn(backup));
    writing.exec(`pragma cache_size = 1; begin; create table filler as select zeroblob(1000000)`);
    await cp(backup, at, { recursive: true });
    writing.close();
    expect(existsSync(`${sqliteFileIn(at)}-journal`)).toBe(true);

    await startAndStop(at);
    expect(countIn(sqliteFileIn(at), 'account')).toBeGreaterThan(0);
  });

  test('damaged data is not restored over while its server runs, and is set aside as it was', async () => {
    const [backup, { dataDir: at, flags }] = [
      await backUpTo(await newFolder()),
      await newStorage(),
    ];
    await cp(backup, at, { recursive: true });
    const server = await launch([...SERVER, ...flags]);
    const scribbled = await open(sqliteFileIn(at), 'r+');
    await scribbled.write(Buffer.alloc(200_000, 7), 0, 200_000, 300_000);
    await scribbled.close();
    const restore = () => runCommand('--data', at, '--restore', backup);
    expect((await restore()).stderr).toContain('The data is in use');

    await server.stop('SIGKILL');
    const before = await filesIn(at);
    expect(await restore()).toMatchObject({ code: 0 });
    const aside = (await readdir(at)).find((name) => name.startsWith('replaced-'))!;
    const after = await filesIn(join(at, aside));
    for (const name of [SQLITE_FILE, `${SQLITE_FILE}-wal`]) expect(after[name]).toBe(before[name]);
  });
});
