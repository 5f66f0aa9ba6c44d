import { join, resolve } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { contract } from '@shared/boot';
import { hashPassword } from '@shared/node/passwords';
import { installCatalog, migrate } from '@server/platform';
import { addDemoOrganisation } from '@server/admin';
import { openCurrent, openDatabase } from '@server/boot/storage';
import { ApiUser, DEMO_PASSWORD } from '../support/servers/api-user';
import { backUp, openSchool, serve, settled, shelfOf } from '../support/servers/school';
import { newStorage } from '../support/servers/server-process';

const onError = () => undefined;

test('several processes make one daily backup, and all refuse writes while one restores', async () => {
  const school = await openSchool();
  const other = await serve(school);
  await Promise.all([school, other].map((one) => one.server().installation.backups.backUpIfDue()));
  const shelf = (await settled(school.owner)).backups;
  expect(shelf).toMatchObject([{ reason: 'daily', isEncrypted: true }]);

  await school.stageRestore(school.owner, shelf[0]!.id);
  await expect(other.signIn()).rejects.toThrow('正在从备份恢复');
  await school.restart();
  expect((await (await other.signIn()).call(contract.charges.list, {})).total).toBe(1);
});

test('a restore that PostgreSQL refuses changes nothing, and says why', async () => {
  const school = await openSchool();
  const { db } = school.server().database;
  await sql`create table theirs (id integer primary key)`.execute(db);
  const id = await backUp(school.owner);
  await sql`create view leaning as select * from theirs`.execute(db);
  await school.desk.pay();
  await school.owner.call(contract.backups.restore, { id, confirmation: '恢复' });
  expect((await settled(school.owner)).failure).toMatch(/现有数据未被改动：psql.*theirs/);
  await school.desk.pay();
  expect(await school.desk.expectWholeBooks()).toBe(3);
});

test('a migration waits for a backup, which restores over the newer schema', async () => {
  const storage = await newStorage();
  const old = openDatabase(storage, onError);
  await migrate(old, 23);
  const writer = { db: old.db, now: '2026-09-01 09:00:00', changes: [] };
  await installCatalog(writer);
  await addDemoOrganisation(writer, await hashPassword(DEMO_PASSWORD));
  await old.db.destroy();

  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv('PATH', storage.dataDir);
  await expect(openCurrent(storage, { onError, builtDir: resolve('out/main') })).rejects.toThrow(
    '服务器上没有 pg_dump',
  );
  vi.unstubAllEnvs();

  const served = await serve(storage);
  expect(await shelfOf(join(storage.dataDir, 'backups'))).toMatchObject([{ schemaVersion: 23 }]);
  const admin = await served.signIn('admin', DEMO_PASSWORD);
  await served.restore(admin, (await settled(admin)).backups[0]!.id);
  const again = await ApiUser.signedIn(served.server().url, 'admin');
  await again.call(contract.students.add, { name: '沈小一', phone: '13700000001' });
  expect((await again.call(contract.students.list, {})).total).toBe(1);
});
