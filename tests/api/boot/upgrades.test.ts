import { existsSync, readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { TOKEN_HEADER } from '@shared/platform';
import { contract } from '@shared/boot';
import {
  copiedTables,
  insertRows,
  migrate,
  migrations,
  phonesOf,
  readSqlite,
  sqliteFileIn,
  type Database,
  type Row,
  type TableName,
} from '@server/platform';
import { loadDriver } from '@server/platform/db/sqlite/driver';
import { unlock } from '@server/admin';
import { takeOut } from '@server/admin/backups/second-place/copying';
import { withoutForeignKeys } from '@server/boot/cli/move-to-postgres';
import { startServer } from '@server/boot/server';
import { openCurrent, openDatabase } from '@server/boot/storage';
import { expectReconciled } from '../../support/scenes/finance';
import { expectTalliesRight } from '../../support/scenes/tallies';
import { ApiUser } from '../../support/servers/api-user';
import { RELEASES, unpackRelease } from '../../support/servers/releases';
import { shelfOf } from '../../support/servers/school';
import { newStorage } from '../../support/servers/server-process';
import { isOnPostgres } from '../../support/servers/storage';

const builtDir = resolve('out/main');
const onError = () => undefined;

const schemaOf = (file: string) =>
  readSqlite(file, (old) =>
    old
      .prepare(
        `select type, name, sql from sqlite_schema where name not like 'sqlite_stat%' order by name`,
      )
      .all(),
  );

function recordsIn(file: string) {
  const tables = schemaOf(file).filter(
    ({ type, name }) =>
      type === 'table' && !['migration', 'visit', 'chargeTally'].includes(String(name)),
  );
  return readSqlite(file, (old) =>
    tables.map(({ name }) => ({
      table: name as TableName,
      rows: old.prepare(`select * from "${String(name)}"`).all() as Row[],
    })),
  );
}

const inAnyOrder: typeof withoutForeignKeys = async (db, fill) => {
  if (isOnPostgres) return withoutForeignKeys(db, fill);
  await sql`pragma defer_foreign_keys = on`.execute(db);
  return fill();
};

async function fillAsOf(
  version: number,
  database: Database,
  records: ReturnType<typeof recordsIn>,
) {
  await migrate(database, version);
  await database.transact((db) =>
    inAnyOrder(db, async () => {
      for (const table of copiedTables())
        await insertRows(
          db,
          table,
          (records.find((old) => old.table === table)?.rows ?? []) as never,
        );
    }),
  );
  await database.db.destroy();
}

describe.each(readdirSync(RELEASES).filter((name) => name.startsWith('schema-')))('%s', (name) => {
  const version = Number(name.split('-')[1]);

  async function unpack() {
    const storage = await unpackRelease(name);
    return { ...storage, file: sqliteFileIn(storage.dataDir) };
  }

  test('opens with every record as it was, and works', async () => {
    const storage = await unpack();
    const released = new (loadDriver().DatabaseSync)(storage.file);
    released.exec(`update student set openid = 'parent' where rowid <= 2`);
    released.close();
    const records = recordsIn(storage.file);
    if (isOnPostgres) await fillAsOf(version, openDatabase(storage, onError), records);

    const { db } = await openCurrent(storage, { onError, builtDir });
    for (const { table, rows } of records) {
      // A student's binding is now a row of its own.
      const columns = Object.keys(rows[0] ?? {}).filter(
        (column) => `${table}.${column}` !== 'student.openid',
      );
      const texts = (all: Row[]) => all.map((row) => JSON.stringify(row, columns)).toSorted();
      const stored = texts(await db.selectFrom(table).selectAll().execute());
      const nursery = stored.filter((row) => table === 'dictionaryItem' && /[小中大]班/.test(row));
      expect(stored, table).toEqual([...texts(rows), ...nursery].toSorted());
      expect(nursery).toHaveLength(table === 'dictionaryItem' ? 3 : 0);
    }
    const bound = records.find(({ table }) => table === 'student')!.rows.slice(0, 2);
    expect(await db.selectFrom('wechatBinding').selectAll().orderBy('id').execute()).toMatchObject(
      bound.map(({ id }) => ({ studentId: id, openid: 'parent', linkId: null })),
    );
    await expectTalliesRight(db);
    if (!isOnPostgres) {
      const invented = sql`select idx from sqlite_stat1 where stat like '1000000 %'`;
      expect((await invented.execute(db)).rows).toEqual([]);
    }
    const handedIn = db
      .selectFrom('paper')
      .where('lessonHomeworkId', 'is not', null)
      .where('handInTime', 'is not', null);
    const students = await handedIn.select('studentId').distinct().orderBy('studentId').execute();
    const rewarded = db.selectFrom('reward').select('studentId').distinct().orderBy('studentId');
    expect(await rewarded.execute()).toEqual(students);
    const choices = db.selectFrom('answer').select('id').where('rightOption', 'is not', null);
    expect(await choices.where('questionId', 'is', null).execute()).toEqual([]);
    const byHand = db.selectFrom('irregularity').select('id').where('isGenerated', '=', 0);
    expect(await byHand.execute()).toEqual([]);
    await db.destroy();

    const made = await shelfOf(join(storage.dataDir, 'backups'));
    expect(made.filter(({ reason }) => reason === 'upgrade')).toMatchObject(
      version < migrations.length ? [{ schemaVersion: version }] : [],
    );

    const server = await startServer({ ...storage, port: 0, builtDir });
    onTestFinished(server.close);
    const admin = await ApiUser.signedIn(server.url, 'admin');
    expect((await admin.call(contract.students.list, {})).total).toBeGreaterThan(500);
    await expectReconciled(admin, { from: '2026-12-01', to: '2026-12-25' });

    const exam = (await admin.call(contract.exams.list, {})).records.find(
      (row) => row.publishTime,
    )!;
    const ofExam = { examinationId: exam.id };
    const [posted] = (await admin.call(contract.examResults.prizes, ofExam)).records;
    expect(posted).toMatchObject({
      parcels: [{ address: posted!.testPaperReceivingInfo }],
      changeSinceMailed: null,
    });
    const [winner] = (await admin.call(contract.examResults.ranking, ofExam)).records;
    expect(winner!.certificateNumber).toBe(
      `${exam.acceptanceSerialNumber}-${winner!.examinationNumber}`,
    );
  });

  test.runIf(existsSync(join(RELEASES, name, 'money.json.br')))(
    'gives every balance, report, receipt and slip as its release did',
    async () => {
      const storage = await unpack();
      if (isOnPostgres)
        await fillAsOf(version, openDatabase(storage, onError), recordsIn(storage.file));
      const recorded = await readFile(join(storage.dataDir, 'money.json'), 'utf8');
      // A code's wording may change.
      const { epochMs, answers } = JSON.parse(recorded, (key, value: unknown) =>
        key.endsWith('_dictText') ? undefined : value,
      ) as { epochMs: number; answers: Record<string, object> };
      const server = await startServer({ ...storage, port: 0, builtDir, clock: () => epochMs });
      onTestFinished(server.close);
      const headers = { [TOKEN_HEADER]: (await ApiUser.signedIn(server.url, 'admin')).token! };
      for (const [path, result] of Object.entries(answers))
        expect(await (await fetch(server.url + path, { headers })).json(), path).toMatchObject({
          result,
        });
    },
  );

  test.skipIf(isOnPostgres)('is still what its migrations make', async () => {
    const { dataDir } = await newStorage();
    const database = openDatabase({ dataDir }, onError);
    await migrate(database, version);
    await database.db.destroy();
    expect(schemaOf(sqliteFileIn(dataDir))).toEqual(schemaOf((await unpack()).file));
  });
});

test("schema 23's siblings become families, and no student's record changes", async () => {
  const records = recordsIn(sqliteFileIn((await unpackRelease('schema-23')).dataDir));
  const stored = records.find(({ table }) => table === 'student')!.rows;
  const motherOf = (row: Row) => JSON.stringify(row, ['motherName', 'motherPhone']);
  const childrenOf = (row: Row) => stored.filter((other) => motherOf(other) === motherOf(row));
  const pairs = stored.filter((row) => row['motherPhone'] && childrenOf(row).length === 2);
  // Strangers whom a clerk gave one mother, for want of the real one.
  const strangers = stored.filter((row) => !pairs.includes(row)).slice(0, 6);
  for (const row of strangers)
    Object.assign(row, { motherName: '王芳', motherPhone: '13952018846' });
  const storage = await newStorage();
  await fillAsOf(23, openDatabase(storage, onError), records);

  const server = await startServer({ ...storage, port: 0, builtDir });
  onTestFinished(server.close);
  const { db } = server.database;
  const placed = await db.selectFrom('student').selectAll().execute();
  const adults = await db.selectFrom('guardian').selectAll().execute();
  // By chance, the fixture gives a few phones to two households.
  const isCertain = (row: Row) =>
    ['motherPhone', 'fatherPhone'].some(
      (column) =>
        stored.filter((other) => phonesOf(other).includes(String(row[column]))).length === 2,
    );
  expect(pairs.length).toBeGreaterThan(50);
  for (const row of stored) {
    const student = placed.find(({ id }) => id === row['id'])!;
    const family = placed
      .filter(({ familyId }) => familyId === student.familyId)
      .map(({ id }) => id);
    const expected = pairs.includes(row) && isCertain(row) ? childrenOf(row) : [row];
    expect(family.toSorted(), student.name).toEqual(
      expected.map((one) => String(one['id'])).toSorted(),
    );
    const phones = adults.flatMap((one) => (family.includes(one.studentId) && one.phone) || []);
    expect(phones.toSorted()).toEqual([...new Set(phonesOf(student))].toSorted());
    expect(student).toMatchObject({ version: row['version'], phone: row['phone'] });
  }
});

test('a class change of schema 23 is traced, and gets back the policy of its purchase', async () => {
  const records = recordsIn(sqliteFileIn((await unpackRelease('schema-23')).dataDir));
  const stored = records.find(({ table }) => table === 'charge')!.rows;
  const left = stored.filter((charge) => charge['status'] === 'transferred');
  expect(left.length).toBeGreaterThan(1);
  for (const charge of left) charge['refundPolicy'] = 'takeBackDiscount';
  const storage = await newStorage();
  await fillAsOf(23, openDatabase(storage, onError), records);

  const { db } = await openCurrent(storage, { onError, builtDir });
  onTestFinished(() => db.destroy());
  const traced = await db
    .selectFrom('charge as old')
    .innerJoin('charge as next', 'next.id', 'old.nextChargeId')
    .select(['next.origin', 'next.refundPolicy'])
    .whereRef('next.studentId', '=', 'old.studentId')
    .execute();
  expect(traced).toEqual(
    left.map(() => ({ origin: 'transfer', refundPolicy: 'takeBackDiscount' })),
  );
});

test.skipIf(isOnPostgres)('an encrypted backup of format 1 still opens', async () => {
  const [{ dataDir }, [backup]] = [await newStorage(), await shelfOf(join(RELEASES, 'backup-1'))];
  const { keys } = await unlock(backup!, dataDir, '一句很长的备份口令');
  await takeOut({ place: backup!.place, key: keys[0] }, backup!.entries[0]!, sqliteFileIn(dataDir));
  expect(await readFile(sqliteFileIn(dataDir), 'utf8')).toBe('stands for a database');
});
