// The only writer of opening balances. They are no income and no cash, so they have no receipt.
import { chunk } from 'es-toolkit';
import { groupedBy, sum, type Fen } from '@shared/platform';
import { OPENING_DEPOSIT, OPENING_PAUSE, quoteArrears, type Figures } from '@shared/money';
import {
  campusFor,
  deleteRecords,
  deleteRows,
  findRows,
  insertRecord,
  updateRows,
  type Context,
  type Db,
  type Tables,
} from '@server/platform';
import { placeOf, requireClass, requireRoom, takePlace } from '@server/teaching';
import {
  bookOrder,
  changeCharge,
  creditAccount,
  post,
  requireCharge,
  type Account,
} from '@server/money';
import type { Examined } from './examine';
import { figuresOf, type Holding } from './holding';

const OPENINGS_AT_ONCE = 1000;

async function placeFor(context: Context, classId: string, studentId: string): Promise<string> {
  const held = await placeOf(context.db, classId, studentId);
  if (held) return held;
  const found = await requireClass(context, classId);
  await requireRoom(context, found, [studentId]);
  return takePlace(context, found, studentId);
}

async function openCharge(
  context: Context,
  account: Omit<Account, 'chargeId'>,
  { charge, pause, opening }: Holding,
  enrolmentId: string | undefined,
): Promise<Pick<Tables['openingBalance'], 'chargeId' | 'orderId'> | undefined> {
  if (!charge) return undefined;
  const {
    id: orderId,
    chargeIds: [chargeId = ''],
  } = await bookOrder(context, {
    ...account,
    origin: 'opening',
    charges: [
      { ...charge, studentId: account.studentId, enrolmentId: charge.classId ? enrolmentId : null },
    ],
    items: [],
    payments: [],
    quote: quoteArrears(charge.receivableAmount, { creditAmount: 0, payments: [] }),
    discountReason: '期初余额尾差',
    remark: charge.remark,
  });
  await post(context, { ...account, chargeId }, [{ kind: 'opening', amount: opening }]);
  if (pause)
    await changeCharge(context, await requireCharge(context.db, chargeId), {
      kind: 'paused',
      firstDay: pause.from,
      lastDay: pause.to,
      reason: OPENING_PAUSE,
    });
  return { chargeId, orderId };
}

export async function bringIn(
  { row, child, holding, parts }: Examined,
  context: Context,
): Promise<void> {
  const [{ place }, studentId] = [holding, child.id];
  const enrolmentId = place && (await placeFor(context, place.id, studentId));
  const usual = context.caller.isHeadOffice ? child.campusId : undefined;
  for (const { kind, slot, figures, courseName } of parts.filter(({ earlier }) => !earlier)) {
    const campusId =
      place?.campusId ?? (await campusFor(context, row.schoolId ?? usual, undefined));
    const record = {
      campusId,
      studentId,
      slot,
      figures,
      courseName,
      owedUnits: 0,
      isWithdrawn: 0,
    } as const;
    if (kind === 'charge') {
      const booked = await openCharge(context, { campusId, studentId }, holding, enrolmentId);
      await insertRecord(context, 'openingBalance', {
        ...record,
        ...booked,
        owedUnits: holding.owedUnits,
      });
      continue;
    }
    const openingId = await insertRecord(context, 'openingBalance', record);
    const words = kind === 'deposit' ? [OPENING_DEPOSIT, row.name, row.remark] : [row.remark];
    const note = words.filter(Boolean).join('：') || null;
    await post(context, creditAccount(campusId, studentId), [
      { kind: 'opening', openingId, amount: holding[kind], note },
    ]);
  }
}

/** Deletes them as if they had never been. The caller has made sure that nothing rests on them. */
export async function withdrawOpenings(context: Context, ids: readonly string[]): Promise<void> {
  const { db } = context;
  const openings = await findRows(db, 'openingBalance', { id: ids });
  const chargeIds = openings.flatMap(({ chargeId }) => chargeId ?? []);
  await updateRows(db, 'openingBalance', { id: ids }, { isWithdrawn: 1 });
  await deleteRows(db, 'chargeChange', { chargeId: chargeIds });
  await deleteRows(db, 'lessonUse', { chargeId: chargeIds });
  await deleteRows(db, 'posting', { chargeId: chargeIds });
  await deleteRows(db, 'posting', { openingId: ids });
  await deleteRows(db, 'charge', { id: chargeIds });
  await deleteRows(db, 'saleOrder', { id: openings.flatMap(({ orderId }) => orderId ?? []) });
  await deleteRecords(
    context,
    { table: 'openingBalance', label: '期初余额' },
    openings.map(({ id }) => id),
  );
}

/** What the ledgers hold of each, as it was on the day that it came. */
export async function bookedFigures(db: Db, ids: readonly string[]): Promise<Map<string, Figures>> {
  const figures = new Map<string, Figures>();
  for (const id of chunk(ids, OPENINGS_AT_ONCE)) {
    const some = await findRows(db, 'openingBalance', { id });
    const chargeIds = some.flatMap(({ chargeId }) => chargeId ?? []);
    const charges = new Map(
      (await findRows(db, 'charge', { id: chargeIds })).map((one) => [one.id, one]),
    );
    const postings = groupedBy(
      [
        ...(await findRows(db, 'posting', { kind: 'opening', chargeId: chargeIds })),
        ...(await findRows(db, 'posting', { openingId: id })),
      ],
      ({ chargeId, openingId }) => chargeId ?? openingId,
    );
    const posted = (key: string | null): Fen =>
      sum(postings.get(key)?.map(({ amount }) => amount) ?? []);
    for (const { id: openingId, chargeId, owedUnits } of some) {
      const [charge, opening] = [charges.get(chargeId ?? ''), posted(chargeId ?? openingId)];
      figures.set(openingId, figuresOf({ charge, opening, owedUnits }));
    }
  }
  return figures;
}
