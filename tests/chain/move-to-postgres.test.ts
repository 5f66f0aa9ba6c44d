import { existsSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { sqliteFileIn, type Storage } from '@server/platform';
import { openDatabase } from '@server/boot/storage';
import { ApiUser, DEMO_PASSWORD } from '../support/servers/api-user';
import { recordsOf } from '../support/servers/contents';
import { unpackRelease } from '../support/servers/releases';
import { restoreByCommand, shelfOf } from '../support/servers/school';
import { launch, newStorage, runCommand, SERVER } from '../support/servers/server-process';

const REWRITTEN_BY_A_RESTORE = /^(session|audit|auditChange|restoration|message)$/;

async function contentsOf(storage: Storage) {
  const database = openDatabase(storage, () => undefined);
  const tables = await recordsOf(database).finally(() => database.db.destroy());
  return tables.filter(({ table }) => !REWRITTEN_BY_A_RESTORE.test(table));
}

test('the demo moves whole, its SQLite file is never served again, and its dump restores whole', async () => {
  const nothing = await newStorage();
  expect((await runCommand(...nothing.flags, '--move-to-postgres')).stderr).toContain('no SQLite');

  const storage = await unpackRelease('schema-23');
  const { dataDir, flags } = storage;
  const move = () => runCommand(...flags, '--move-to-postgres');
  const withoutDb = ['--data', dataDir, '--port', '0'];
  const onSqlite = await launch([...SERVER, ...withoutDb]);
  const admin = await ApiUser.signedIn(onSqlite.url, 'admin');
  const charges = await admin.call(contract.charges.list, { pageSize: 10_000 });
  expect((await move()).stderr).toContain('The data is in use');
  await onSqlite.stop();
  const [original, stale] = [await newStorage(), await newStorage()];
  for (const copy of [original, stale]) await cp(dataDir, copy.dataDir, { recursive: true });

  expect(await move()).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/ 6\d\d +student\n/),
  });
  const moved = await contentsOf(storage);
  expect((await move()).stderr).toContain('already holds an organisation');
  expect(moved).toEqual(await contentsOf({ dataDir: original.dataDir }));
  for (const more of [[], ['--backup'], ['--reset-password', 'admin']])
    expect((await runCommand(...withoutDb, ...more)).stderr).toContain('--db');
  expect(existsSync(sqliteFileIn(dataDir))).toBe(false);
  expect((await shelfOf(join(dataDir, 'backups')))[0]).toMatchObject({ reason: 'move' });

  const restored = await newStorage();
  await runCommand(...flags, '--backup');
  await restoreByCommand(restored.flags, join(dataDir, 'backups'), DEMO_PASSWORD);
  expect(await contentsOf(restored)).toEqual(moved);

  // As a folder is left that was moved before it could remember.
  const { url } = await launch([...SERVER, ...flags, '--data', stale.dataDir]);
  const stillSignedIn = new ApiUser(url, admin.token);
  expect(await stillSignedIn.call(contract.charges.list, { pageSize: 10_000 })).toEqual(charges);
  expect((await runCommand('--data', stale.dataDir, '--port', '0')).stderr).toContain('--db');
});
