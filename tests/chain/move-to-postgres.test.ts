import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { contract } from '@shared/contract';
import { postgresProgram } from '../../scripts/lib/postgres-cluster.mjs';
import { openDatabase, type Storage } from '../../src/server/storage';
import { ApiUser } from '../support/api-user';
import { recordsOf } from '../support/contents';
import { launch, newStorage, runCommand, SERVER } from '../support/server-process';

function contentsOf(storage: Storage) {
  const database = openDatabase(storage, () => undefined);
  return recordsOf(database).finally(() => database.db.destroy());
}

test('the demo moves whole from SQLite, and then survives pg_dump and pg_restore', async () => {
  const storage = await newStorage();
  const { dataDir, flags } = storage;
  const move = () => runCommand(...flags, '--move-to-postgres');
  expect((await move()).stderr).toContain('There is no SQLite database');

  const onSqlite = await launch([...SERVER, '--data', dataDir, '--port', '0', '--demo']);
  const admin = await ApiUser.signedIn(onSqlite.url, 'admin');
  const charges = await admin.call(contract.charges.list, { pageSize: 10_000 });
  expect((await move()).stderr).toContain('The data is in use');
  await onSqlite.stop();

  expect(await move()).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/ 6\d\d +student\n/),
  });
  const moved = await contentsOf(storage);
  expect((await move()).stderr).toContain('already holds an organisation');
  expect(moved).toEqual(await contentsOf({ dataDir }));

  const restored = await newStorage();
  const dump = join(restored.dataDir, 'campus-desk.dump');
  execFileSync(postgresProgram('pg_dump'), [
    '--format=custom',
    `--file=${dump}`,
    storage.databaseUrl!,
  ]);
  const safely = ['--single-transaction', '--no-owner'];
  execFileSync(postgresProgram('pg_restore'), [
    ...safely,
    `--dbname=${restored.databaseUrl}`,
    dump,
  ]);
  expect(await contentsOf(restored)).toEqual(moved);

  const stillSignedIn = new ApiUser(
    (await launch([...SERVER, ...restored.flags])).url,
    admin.token,
  );
  expect(await stillSignedIn.call(contract.charges.list, { pageSize: 10_000 })).toEqual(charges);
});
