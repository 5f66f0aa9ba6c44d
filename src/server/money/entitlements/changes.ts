import { ONE_UNIT } from '@shared/teaching';
import {
  changeKinds,
  describeSize,
  priceOfLast,
  scaleOf,
  unitNames,
  type ChargeKind,
} from '@shared/money';
import {
  newId,
  Refusal,
  runHooks,
  updateRows,
  type Context,
  type Db,
  type Tables,
} from '@server/platform';
import { closeCharge } from '../charges/close';
import type { ChargeRow } from '../charges/view';
import { earnCard } from './cards';
import { restate } from './dates';
import { coverUnpaidLessons } from './lessons';
import { changesOf } from './load';

type Change = Pick<Tables['chargeChange'], 'kind' | 'reason'> & Partial<Tables['chargeChange']>;

function describe({ kind }: ChargeRow, change: Change): string {
  const extent = change.size
    ? describeSize(kind, Math.abs(change.size))
    : [change.firstDay, change.lastDay].filter(Boolean).join(' 至 ');
  return `${changeKinds[change.kind]} ${extent}：${change.reason}`;
}

/** The only writer of changes. */
async function record(context: Context, charge: ChargeRow, change: Change): Promise<void> {
  const { db, caller, now } = context;
  const { id, schoolId: campusId, studentId } = charge;
  const stamps = {
    id: newId(),
    campusId,
    studentId,
    chargeId: id,
    cashierId: caller.id,
    createTime: now,
  };
  await db
    .insertInto('chargeChange')
    .values({ size: 0, amount: 0, ...change, ...stamps })
    .execute();
  context.changes.push({
    table: 'charge',
    id,
    campusId,
    before: {},
    after: { change: describe(charge, change) },
  });
}

/** For a charge that stays open: its dates, its earnings and the lessons that it can pay for follow. */
export async function changeCharge(
  context: Context,
  charge: ChargeRow,
  change: Change,
): Promise<void> {
  await record(context, charge, change);
  await restate(context.db, charge.id);
  if (charge.kind === 'timeCard') await earnCard(context, charge.id);
  await coverUnpaidLessons(context, [charge]);
  if (change.kind === 'paused' || (change.size ?? 0) > 0)
    await runHooks('chargeCut', context, charge);
}

/** `part` is as the contract parses it: in hundredths, whatever the kind. */
export function wholeSizeOf(kind: ChargeKind, part: number): number {
  const size = (part * scaleOf(kind)) / ONE_UNIT;
  if (!Number.isInteger(size)) throw Refusal.at('lessonNumber', `${unitNames[kind]}数须为整数`);
  return size;
}

/** Without a part, all that is left. */
export function sizeOf({ kind, leftSize }: ChargeRow, part: number | null | undefined): number {
  const size = part ? wholeSizeOf(kind, part) : leftSize;
  if (size > leftSize) throw Refusal.at('lessonNumber', `只剩 ${describeSize(kind, leftSize)}`);
  return size;
}

/** Takes teaching off the end of a charge, which closes if that is all. The caller posts its money. */
export async function giveUp(
  context: Context,
  charge: ChargeRow,
  change: Change & { kind: 'refunded' | 'carried' | 'forfeited'; size: number },
): Promise<void> {
  const priced = { ...change, amount: priceOfLast(charge, change.size) };
  if (change.size < charge.leftSize) return changeCharge(context, charge, priced);
  await record(context, charge, priced);
  await closeCharge(context, charge, change.kind, change.reason);
}

/** The latest of what has been given up and not put back. */
export async function lastGivenUp(
  db: Db,
  chargeId: string,
): Promise<Tables['chargeChange'] | undefined> {
  const standing = [];
  for (const change of await changesOf(db, [chargeId])) {
    if (change.size > 0) standing.push(change);
    if (change.size < 0) standing.pop();
  }
  return standing.at(-1);
}

/** Puts back the last that was given up, and reopens the charge. The caller takes back its money. */
export async function restore(context: Context, charge: ChargeRow, reason: string): Promise<void> {
  const { id, schoolId: campusId, status } = charge;
  const { size = 0, amount = 0, refundId } = (await lastGivenUp(context.db, id)) ?? {};
  if (status !== 'open') {
    const after = { status: 'open' as const, closeTime: null, closeReason: null };
    await updateRows(context.db, 'charge', { id }, after);
    context.changes.push({ table: 'charge', id, campusId, before: { status }, after });
  }
  await changeCharge(context, charge, {
    kind: 'restored',
    size: 0 - size,
    amount: 0 - amount,
    refundId,
    reason,
  });
}
