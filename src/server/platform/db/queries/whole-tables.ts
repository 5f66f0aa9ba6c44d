// Reading tables from end to end, in bounded memory, to copy or compare them.
import { createHash } from 'node:crypto';
import { sql, type Kysely } from 'kysely';
import { factsOf, tableNames } from '../../areas/installed';
import type { DialectName } from '../database';
import type { Db, TableName } from '../tables';
import { unscoped } from '../unscoped';

const BATCH = 2000;

export type Row = Record<string, unknown>;

export interface TableDigest {
  table: TableName;
  rows: number;
  digest: string;
}

/** The others fill themselves as these are copied, in this order: a closed day would take no rows. */
export const copiedTables = (): TableName[] => [
  ...tableNames().filter((table) => !factsOf(table).isDerived && table !== 'dayClose'),
  'dayClose',
];

/** `db` must be a transaction. The rows come in no particular order. */
export function batchesOf(db: Db, dialect: DialectName, table: TableName): AsyncGenerator<Row[]> {
  return dialect === 'sqlite' ? byRowId(db, table) : byCursor(db, table);
}

async function* byRowId(db: Db, table: TableName): AsyncGenerator<Row[]> {
  for (let after = Number.MIN_SAFE_INTEGER; ;) {
    const { rows } = await unscoped<Row & { place: number }>`select rowid as place, *
      from ${sql.table(table)} where rowid > ${after} order by rowid limit ${BATCH}`.execute(db);
    const last = rows.at(-1);
    if (!last) return;
    after = last.place;
    yield rows.map(({ place: _place, ...row }) => row);
  }
}

async function* byCursor(db: Db, table: TableName): AsyncGenerator<Row[]> {
  await unscoped`declare whole no scroll cursor for select * from ${sql.table(table)}`.execute(db);
  for (;;) {
    const { rows } = await unscoped<Row>`fetch ${sql.lit(BATCH)} from whole`.execute(db);
    if (rows.length === 0) break;
    yield rows;
  }
  await sql`close whole`.execute(db);
}

/** Equal on either database for equal rows, whatever their order. `db` must be a transaction. */
export async function digestTables(db: Db, dialect: DialectName): Promise<TableDigest[]> {
  const digests: TableDigest[] = [];
  for (const table of tableNames()) {
    let [rows, total] = [0, 0n];
    for await (const batch of batchesOf(db, dialect, table)) {
      rows += batch.length;
      for (const row of batch) total += hashOf(row);
    }
    digests.push({ table, rows, digest: total.toString(16) });
  }
  return digests;
}

function hashOf(row: Row): bigint {
  const text = JSON.stringify(row, Object.keys(row).toSorted());
  return BigInt(`0x${createHash('sha256').update(text).digest('hex')}`);
}

/** Kysely cannot type a query on a table that is a parameter. */
export function anyTable(db: Db): Kysely<Record<string, Record<string, string | null>>> {
  return db as never;
}
