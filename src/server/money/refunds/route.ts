import { sql, type RawBuilder } from 'kysely';
import type { Fen, PayMethod } from '@shared/platform';
import { sendBack, type PostingKind, type Tender } from '@shared/money';
import { everyCampus, type Context, type Db } from '@server/platform';
import { familyOf } from '@server/students';
import { payMethodItems, requireUsable, usableAccounts } from '../catalogue/pay-accounts';
import type { ChargeRow } from '../charges/view';
import { amountIn } from '../ledger/figures';
import { isOfKind, type Account } from '../ledger/postings';

/** What each method has taken on these postings, less what has gone back by it. */
export function netTakings(
  db: Db,
  kinds: PostingKind[],
  condition: RawBuilder<boolean>,
): Promise<Tender[]> {
  const net = sql<Fen>`sum(${amountIn('netAmount')})`;
  return everyCampus(db)
    .selectFrom('posting')
    .select([sql<PayMethod>`"payMethod"`.as('payMethod'), net.as('amount')])
    .where(isOfKind(...kinds))
    .where(condition)
    .groupBy('payMethod')
    .having(net, '>', 0)
    .orderBy('payMethod')
    .execute();
}

/** As the charge itself was paid. What came from credit goes as the student, or the family, has paid. */
export async function routeRefund(
  context: Context,
  { campusId, studentId }: Account,
  line: readonly ChargeRow[],
  { amount, payMethod }: { amount: Fen; payMethod?: PayMethod | null },
): Promise<{ payments: Tender[]; warning?: string }> {
  const { db } = context;
  const paidOn = (column: string, ids: string[]): Promise<Tender[]> =>
    netTakings(
      db,
      ['tuition', 'stored', 'deposit', 'refunded'],
      sql`${sql.id(column)} in (${sql.join(['', ...ids])})`,
    );
  const family = await familyOf(db, studentId);
  const toppedUp = sql<boolean>`"chargeId" is null and "studentId" in (${sql.join(family)})`;
  const sources = [
    await paidOn(
      'chargeId',
      line.map(({ id }) => id),
    ),
    await netTakings(db, ['stored', 'deposit', 'refunded'], toppedUp),
    await paidOn('studentId', [studentId]),
    await paidOn('studentId', family),
  ];
  const usable = await usableAccounts(context, campusId);
  // For money of which nobody knows how it was paid.
  const untraced = usable.find(({ kind }) => kind === 'transfer') ?? usable[0];
  const route = payMethod
    ? [[{ payMethod, amount }]]
    : [...sources, untraced ? [{ payMethod: untraced.id, amount }] : []];
  const payments = sendBack(amount, ...route);
  const goesBack = (sent: Tender): boolean =>
    sources.flat().some((came) => came.payMethod === sent.payMethod && came.amount >= sent.amount);
  await requireUsable(
    context,
    campusId,
    payments.filter((sent) => !goesBack(sent)),
  );
  if (!payMethod || amount === 0) return { payments };

  const original = sources.find((taken) => taken.length > 0) ?? [];
  const took = original.find((tender) => tender.payMethod === payMethod)?.amount ?? 0;
  const names = (await payMethodItems(db))
    .flatMap(({ value, text }) => (original.some((one) => one.payMethod === value) ? text : []))
    .join('和');
  const warning = names && took < amount ? `家长是用${names}付的款，退费应当原路退回` : undefined;
  return { payments, warning };
}
