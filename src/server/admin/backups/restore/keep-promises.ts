// The last step of a restore, in one transaction on the restored database.
import { randomInt } from 'node:crypto';
import {
  hasRow,
  headOfficeOf,
  installCatalog,
  runHooks,
  writeAudit,
  type Db,
  type Tables,
  type Writer,
} from '@server/platform';
import type { Shelved } from '../shelf';
import { carryAccess } from './carry-access';
import { lastChangeIn, type Promises } from './promises';

export interface Restorer {
  userId?: string;
  name: string;
  address: string;
}

export interface RestoreOrder {
  id: string;
  by: Restorer;
  backup: Pick<Shelved, 'owner' | 'serial' | 'createTime'>;
  /** The most recent first. */
  promises: Promises[];
  /** Only where every number given since the backup is known. */
  counters?: Tables['counter'][];
}

/** An old computer that is switched on again knows less than the backup does. */
export function knowsOf(
  backup: RestoreOrder['backup'],
  { owner, serial }: Pick<Promises, 'owner' | 'serial'>,
): boolean {
  return owner === backup.owner && serial >= backup.serial;
}

async function raiseCounters(db: Db, counters: readonly Tables['counter'][]): Promise<void> {
  const restored = await db.selectFrom('counter').selectAll().execute();
  const values = new Map(restored.map(({ name, value }) => [name, value]));
  for (const { name, value } of counters) {
    if (value <= (values.get(name) ?? 0)) continue;
    values.set(name, value);
    await db
      .insertInto('counter')
      .values({ name, value })
      .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
      .execute();
  }
}

/** At random, since two computers that restore one backup know nothing of each other. */
function seriesBesides(earlier: readonly Tables['restoration'][]): string {
  const series = String(randomInt(1000, 10_000));
  return earlier.some((old) => old.series === series) ? seriesBesides(earlier) : series;
}

/** Logins have ended since, and notices have been sent. */
async function endWhatWasUnderWay(db: Db): Promise<void> {
  for (const table of ['session', 'smsCode', 'wechatScene', 'news'] as const)
    await db.deleteFrom(table).execute();
  await db
    .updateTable('message')
    .set({ status: 'unknown', reason: '数据从备份恢复过，这条通知可能已经发出，没有再发' })
    .where('status', '=', 'pending')
    .execute();
}

export async function keepPromises(db: Db, order: RestoreOrder, now: string): Promise<void> {
  const { id, by, backup } = order;
  if (await hasRow(db, 'restoration', { id })) return;
  const unlogged: Writer = { db, now, changes: [] };
  const headOfficeId = (await headOfficeOf(db))?.id;
  const ours = order.promises.filter((promises) => promises.headOfficeId === headOfficeId);
  const later = ours.find((own) => knowsOf(backup, own) || lastChangeIn(own) >= backup.createTime);

  await installCatalog(unlogged);
  if (later) await carryAccess(db, later);
  for (const { rows } of ours) {
    await runHooks('eraseAgain', unlogged, rows.erasure);
    for (const row of rows.restoration)
      await db
        .insertInto('restoration')
        .values(row)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
  }
  await endWhatWasUnderWay(db);
  await raiseCounters(db, order.counters ?? []);

  const earlier = await db.selectFrom('restoration').selectAll().execute();
  const place = Math.max(0, ...earlier.map((old) => old.place)) + 1;
  const facts = {
    backupTime: backup.createTime,
    series: order.counters ? null : seriesBesides(earlier),
  };
  await db
    .insertInto('restoration')
    .values({ id, place, createTime: now, ...facts })
    .execute();

  const endpoint = { path: '/sys/backup/restore', summary: '已从备份恢复' };
  const caller = by.userId ? { id: by.userId, campusId: null } : undefined;
  const after = { ...facts, restoredBy: by.name };
  const change = { table: 'restoration', id, campusId: headOfficeId, before: null, after };
  await writeAudit(db, { endpoint, input: {}, caller, now }, { origin: by, changes: [change] });
}
