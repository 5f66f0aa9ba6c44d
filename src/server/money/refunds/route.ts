import { sql, type RawBuilder } from 'kysely';
import { labels, type Fen, type PayMethod } from '@shared/platform';
import { sendBack, type PostingKind, type Tender } from '@shared/money';
import { everyCampus, type Db } from '@server/platform';
import { familyOf } from '@server/students';
import type { ChargeRow } from '../charges/view';
import { amountIn } from '../ledger/figures';
import { isOfKind } from '../ledger/postings';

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
  db: Db,
  studentId: string,
  line: readonly ChargeRow[],
  { amount, payMethod }: { amount: Fen; payMethod?: PayMethod | null },
): Promise<{ payments: Tender[]; warning?: string }> {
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
  if (!payMethod || amount === 0) return { payments: sendBack(amount, ...sources) };

  const original = sources.find((taken) => taken.length > 0) ?? [];
  const took = original.find((tender) => tender.payMethod === payMethod)?.amount ?? 0;
  const names = original.map((tender) => labels.payMethod[tender.payMethod]).join('和');
  const warning = names && took < amount ? `家长是用${names}付的款，退费应当原路退回` : undefined;
  return { payments: [{ amount, payMethod }], warning };
}
