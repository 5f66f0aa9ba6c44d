// What the data remembers of the clock. It is kept there so that it travels with every backup and move.
import { epochOf } from '@shared/platform';
import { findRow } from '../../db/queries/rows';
import type { Db } from '../../db/tables';

export interface Mark {
  /** The latest time that was believed. */
  seenMs: number;
  /** A later time that the clock leapt to, so that a restart does not make it credible. */
  doubtedMs?: number;
}

type Dates = { createTime: string } & Record<string, string | null>;

/** A row's dates before and after they were corrected. */
export interface Redating {
  table: 'enrolment' | 'suspension' | 'paper';
  id: string;
  before: Dates;
  after: Dates;
}

/** A confirmed step back, which may itself turn out to have been the mistake. */
export interface Retreat {
  fromMs: number;
  toMs: number;
  redatings: Redating[];
}

interface Notes {
  clockMark: Mark;
  clockRetreats: Retreat[];
}

export async function readNote<Name extends keyof Notes>(
  db: Db,
  name: Name,
): Promise<Notes[Name] | undefined> {
  const row = await findRow(db, 'setting', { name }, ['value']);
  return row && (JSON.parse(row.value) as Notes[Name]);
}

export async function writeNote<Name extends keyof Notes>(
  db: Db,
  name: Name,
  note: Notes[Name],
): Promise<void> {
  const value = JSON.stringify(note);
  await db
    .insertInto('setting')
    .values({ name, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}

/** When the last command was given, or the last one up to `until`. */
export async function lastCommandMs(db: Db, until = '9999'): Promise<number | undefined> {
  const last = await db
    .selectFrom('audit')
    .select('createTime')
    .where('createTime', '<=', until)
    .orderBy('createTime', 'desc')
    .limit(1)
    .executeTakeFirst();
  return last && epochOf(last.createTime);
}

/** Data that has never been marked goes by its log. */
export async function readMark(db: Db): Promise<Mark | undefined> {
  const mark = await readNote(db, 'clockMark');
  if (mark) return mark;
  const seenMs = await lastCommandMs(db);
  return seenMs === undefined ? undefined : { seenMs };
}
