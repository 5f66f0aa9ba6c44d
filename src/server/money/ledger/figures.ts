// Which postings make each figure. A sum and the list behind it both come from here.
import { sql, type AliasedRawBuilder, type RawBuilder } from 'kysely';
import type { Fen } from '@shared/platform';
import type { PostedFigure, PostingKind } from '@shared/money';
import { EVERY_ROW, isUnderRules, sumAs, type Db } from '@server/platform';
import { isOfKind } from './postings';

const KINDS: Record<PostedFigure, PostingKind[]> = {
  tuitionAmount: ['tuition'],
  goodsAmount: ['goods'],
  storedAmount: ['stored', 'deposit'],
  refundedAmount: ['refunded'],
  netAmount: ['tuition', 'goods', 'stored', 'deposit', 'refunded'],
  broughtInAmount: ['opening'],
  transferInAmount: ['carriedIn', 'lentIn'],
  writtenOffAmount: ['writtenOff'],
  deductAmount: ['deducted'],
  forfeitedAmount: ['forfeited'],
  spentAmount: ['spent'],
  transferOutAmount: ['carriedOut', 'lentOut'],
};

/** For `lessonUse`, which data rules do not narrow by themselves. */
export function ofVisibleCharges(db: Db): RawBuilder<boolean> {
  if (!isUnderRules(db)) return EVERY_ROW;
  // A pack that another campus sold is known here only by the money that it brought.
  const lent = db.selectFrom('posting').select('chargeId').where(isOfKind('lentIn'));
  return sql`("chargeId" in ${db.selectFrom('charge').select('id')} or "chargeId" in ${lent})`;
}

export function countsIn(db: Db, figure: PostedFigure): RawBuilder<boolean> {
  const ofKind = isOfKind(...KINDS[figure]);
  const isCarried = figure === 'transferInAmount' || figure === 'transferOutAmount';
  // Money carried within a campus cancels out, unless a data rule hides one of its two ends.
  return isCarried && !isUnderRules(db)
    ? sql`(${ofKind} and posting."otherCampusId" <> '')`
    : ofKind;
}

export function amountIn(figure: PostedFigure): RawBuilder<Fen> {
  return figure === 'netAmount'
    ? sql`case when ${isOfKind('refunded')} then -posting.amount else posting.amount end`
    : sql`posting.amount`;
}

export function sumsOf<Figure extends PostedFigure>(
  db: Db,
  figures: readonly Figure[],
): AliasedRawBuilder<Fen, Figure>[] {
  return figures.map((figure) =>
    sumAs(figure, sql`case when ${countsIn(db, figure)} then ${amountIn(figure)} end`),
  );
}
