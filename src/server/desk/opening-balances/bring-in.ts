// The only writer of opening balances. They are no income and no cash, so they have no receipt.
import { chunk } from 'es-toolkit';
import { groupedBy, sum, type Fen } from '@shared/platform';
import { OPENING_DEPOSIT, quoteArrears, type Figures } from '@shared/money';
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
import { bookOrder, creditAccount, post } from '@server/money';
import { signatureOf } from './balance-row';
import { isBalance, type Examined } from './examine';
import { figuresOf } from './holding';

async function placeFor(context: Context, classId: string, studentId: string): Promise<string> {
  const held = await placeOf(context.db, classId, studentId);
  if (held) return held;
  const found = await requireClass(context, classId);
  requireRoom(found, 1);
  return takePlace(context, found, studentId);
}

export async function bringIn({ row, child, holding }: Examined, context: Context): Promise<void> {
  const { place, charge, courseName, owedUnits } = holding;
  const studentId = child.id;
  const enrolmentId = place && (await placeFor(context, place.id, studentId));
  if (!isBalance(holding)) return;
  const usual = context.caller.isHeadOffice ? child.campusId : undefined;
  const campusId = place?.campusId ?? (await campusFor(context, row.schoolId ?? usual, undefined));

  const order =
    charge &&
    (await bookOrder(context, {
      campusId,
      studentId,
      origin: 'opening',
      charges: [{ ...charge, studentId, enrolmentId: charge.classId ? enrolmentId : null }],
      items: [],
      payments: [],
      quote: quoteArrears(charge.receivableAmount, { creditAmount: 0, payments: [] }),
      discountReason: '期初余额尾差',
      remark: charge.remark,
    }));
  const chargeId = order?.chargeIds[0];
  const openingId = await insertRecord(context, 'openingBalance', {
    ...signatureOf(row),
    campusId,
    studentId,
    chargeId,
    orderId: order?.id,
    courseName,
    owedUnits,
    isWithdrawn: 0,
  });
  if (chargeId)
    await post(context, { campusId, studentId, chargeId }, [
      { kind: 'opening', amount: holding.opening },
    ]);
  const purpose = [OPENING_DEPOSIT, row.name, row.remark].filter(Boolean).join('：');
  await post(context, creditAccount(campusId, studentId), [
    { kind: 'opening', openingId, amount: holding.stored, note: row.remark ?? null },
    { kind: 'opening', openingId, amount: holding.deposit, note: purpose },
  ]);
}

/** Deletes them as if they had never been. The caller has made sure that nothing rests on them. */
export async function withdrawOpenings(context: Context, ids: readonly string[]): Promise<void> {
  const { db } = context;
  const openings = await findRows(db, 'openingBalance', { id: ids });
  const chargeIds = openings.flatMap(({ chargeId }) => chargeId ?? []);
  await updateRows(db, 'openingBalance', { id: ids }, { isWithdrawn: 1 });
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

export type BookedFigures = Figures & { creditAmount: Fen };

/** What the ledgers hold of each, as it was on the day that it came. `creditAmount` is part of `heldAmount`. */
export async function bookedFigures(
  db: Db,
  openings: readonly Tables['openingBalance'][],
): Promise<Map<string, BookedFigures>> {
  const figures = new Map<string, BookedFigures>();
  for (const some of chunk(openings, 1000)) {
    const chargeIds = some.flatMap(({ chargeId }) => chargeId ?? []);
    const charges = new Map(
      (await findRows(db, 'charge', { id: chargeIds })).map((one) => [one.id, one]),
    );
    const postings = groupedBy(
      [
        ...(await findRows(db, 'posting', { kind: 'opening', chargeId: chargeIds })),
        ...(await findRows(db, 'posting', { openingId: some.map(({ id }) => id) })),
      ],
      ({ chargeId, openingId }) => chargeId ?? openingId,
    );
    const posted = (key: string | null): Fen =>
      sum(postings.get(key)?.map(({ amount }) => amount) ?? []);
    for (const { id, chargeId, owedUnits } of some) {
      const charge = charges.get(chargeId ?? '');
      figures.set(id, {
        ...figuresOf({
          charge,
          opening: posted(chargeId),
          stored: posted(id),
          deposit: 0,
          owedUnits,
        }),
        creditAmount: posted(id),
      });
    }
  }
  return figures;
}
