// The rows behind the finance report's flows. A year has a million, so they are paged and added
// up in the bare ledger, and only the rows of the page are joined to their names.
import { sql, type RawBuilder } from 'kysely';
import { cashFigures, scaleOf, type ChargeKind } from '@shared/money';
import type { reports } from '@shared/overview';
import {
  authorise,
  lookUp,
  paginateWithSums,
  unscoped,
  type Context,
  type Parsed,
  type Produced,
} from '@server/platform';
import { ofStudents } from '@server/students';
import { amountIn, countsIn, inUnits, ofVisibleCharges } from '@server/money';
import { nameColumns } from './name-columns';
import { isPackOrCard } from './pack-renewals';
import { atCampus, during, scopeOf } from './scope';

async function named<Row extends { id: string }, Names extends { id: string }>(
  rows: readonly Row[],
  read: (ids: string[]) => Promise<Names[]>,
): Promise<(Row & Names)[]> {
  const found = rows.length > 0 ? await read(rows.map(({ id }) => id)) : [];
  const namesById = new Map(found.map((names) => [names.id, names]));
  return rows.flatMap((row) => {
    const names = namesById.get(row.id);
    return names ? [{ ...row, ...names }] : [];
  });
}

export async function listPostings(
  input: Parsed<typeof reports.postings>,
  context: Context,
): Promise<Produced<typeof reports.postings>> {
  const { db, caller, today } = context;
  const figure = input.figure ?? 'netAmount';
  if (!(figure in cashFigures)) authorise(caller, 'report:finance');
  const bare = db
    .selectFrom('posting')
    .select(['id', 'businessDay', 'businessDay as createTime', 'payMethod', 'cashierId'])
    .select(amountIn(figure).as('amount'))
    .where(during('posting', scopeOf(input, today)))
    .where(atCampus('posting', input.schoolId))
    .where(countsIn(db, figure))
    .where(ofStudents(context, input.keyword));
  const page = await paginateWithSums(db, bare, input, ['amount']);
  const records = await named(page.records, (ids) =>
    db
      .selectFrom('posting')
      .innerJoin('account', 'account.id', 'posting.cashierId')
      .leftJoin('charge', 'charge.id', 'posting.chargeId')
      .leftJoin('receipt', 'receipt.id', 'posting.receiptId')
      .leftJoin('refund', 'refund.id', 'posting.refundId')
      .leftJoin('department as other', 'other.id', 'posting.otherCampusId')
      .select(
        nameColumns(
          'posting',
          sql.ref<string | null>('charge.classId'),
          lookUp('charge', 'name', 'posting.chargeId'),
        ),
      )
      .select(['posting.id', 'posting.createTime', 'posting.kind', 'posting.receiptId'])
      .select('posting.tradeNo')
      .select(['posting.note', 'account.realname as cashierName', 'other.name as otherSchoolName'])
      .select((eb) =>
        eb.fn
          .coalesce('refund.serialNumber', 'receipt.serialNumber', 'charge.serialNumber')
          .as('serialNumber'),
      )
      .where('posting.id', 'in', ids)
      .execute(),
  );
  return { ...page, records };
}

/** Packs and cards are few beside the charges of classes, and may have been sold anywhere. */
function isPaidBy(kind: ChargeKind): RawBuilder<boolean> {
  const apart = unscoped`select id from charge where ${isPackOrCard}`;
  return kind === 'class'
    ? sql`"chargeId" not in (${apart})`
    : sql`"chargeId" in (${apart} and kind = ${kind})`;
}

export async function listUses(
  input: Parsed<typeof reports.uses>,
  context: Context,
): Promise<Produced<typeof reports.uses>> {
  const { db, today } = context;
  const { kind } = input;
  const bare = db
    .selectFrom('lessonUse')
    .select(['id', 'businessDay', 'businessDay as createTime', 'lessons', 'amount'])
    .where(during('lessonUse', scopeOf(input, today)))
    .where(atCampus('lessonUse', input.schoolId))
    .where(ofVisibleCharges(db))
    .where(ofStudents(context, input.keyword));
  // Sizes are not in the ledger's index, and only those of one kind can be added up.
  const page = kind
    ? await paginateWithSums(db, bare.select('size').where(isPaidBy(kind)), input, [
        'amount',
        'lessons',
        'size',
      ]).then(({ sums, ...rest }) => ({
        ...rest,
        sums: sums && { ...sums, size: sums.size / scaleOf(kind) },
      }))
    : await paginateWithSums(db, bare, input, ['amount', 'lessons']);
  const paidBy = lookUp('charge', 'kind', 'lessonUse.chargeId');
  const records = await named(page.records, (ids) =>
    db
      .selectFrom('lessonUse')
      .leftJoin('classLesson', 'classLesson.id', 'lessonUse.classLessonId')
      .select(nameColumns('lessonUse', sql.ref<string | null>('lessonUse.classId')))
      .select(['lessonUse.id', 'lessonUse.createTime', 'lessonUse.number'])
      .select([
        lookUp('charge', 'serialNumber', 'lessonUse.chargeId').as('serialNumber'),
        lookUp('charge', 'name', 'lessonUse.chargeId').as('chargeName'),
        paidBy.as('kind'),
        inUnits(sql`size`, paidBy).as('size'),
        'classLesson.day as lessonDate',
      ])
      .where('lessonUse.id', 'in', ids)
      .execute(),
  );
  return { ...page, records };
}
