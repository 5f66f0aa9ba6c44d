// Judges rows of opening balances against what has been brought in before. It writes nothing.
import { chunk } from 'es-toolkit';
import { groupedBy } from '@shared/platform';
import type { RepeatedCredit, Valuation } from '@shared/money';
import { Refusal, unscoped, type Context, type Db, type Query } from '@server/platform';
import { soleMeant, type NamedChild } from '@server/students';
import { BalanceRow, slotOf } from './balance-row';
import type { Catalogue } from './catalogue';
import { holdingOf, type Holding } from './holding';
import {
  chargeFiguresOf,
  describeOpening,
  figuresKeptIn,
  isCredit,
  partsOf,
  type BalancePart,
  type Opening,
} from './parts';
import { isRestated, withoutCharge } from './restated';

const CHILDREN_AT_ONCE = 1000;

export interface Reading {
  valuation?: Valuation;
  repeatedCredit?: RepeatedCredit;
}

/** What only the whole file shows. */
export interface FileSurvey {
  slots: ReadonlySet<string>;
  /** Rows that show the credit of an earlier row of the same family. */
  repeats: ReadonlySet<BalanceRow>;
}

export interface Examined {
  row: BalanceRow;
  child: NamedChild;
  holding: Holding;
  parts: BalancePart[];
  /** Its lessons and arrears only sum up the child's other balances, and agree with them. */
  isRestated: boolean;
}

export interface Examination extends Reading {
  catalogue: Catalogue;
  children: readonly NamedChild[];
  survey: FileSurvey;
  /** Balances that are yet to be booked, and will be before these rows. */
  coming?: readonly Opening[];
}

export function surveyBalances(rows: readonly BalanceRow[]): FileSurvey {
  const seen = new Set<string>();
  const repeats = rows.filter((row) => {
    const { storedAmount = 0, depositAmount = 0, phone, studentNo = '', studentName } = row;
    if (storedAmount + depositAmount === 0) return false;
    const key = `${phone ?? studentNo + studentName} ${storedAmount} ${depositAmount}`;
    return seen.has(key) || !seen.add(key);
  });
  return { slots: new Set(rows.map(slotOf)), repeats: new Set(repeats) };
}

const IS_STANDING = unscoped<boolean>`case when "openingBalance"."chargeId" is null
  then (select sum(amount) from posting where "openingId" = "openingBalance".id) > 0
  else (select status from charge own where own.id = "openingBalance"."chargeId") <> 'voided' end`;

/** Not those that have been voided, so that a corrected row can take their place. */
export const standingOpenings = (db: Db): Query<'openingBalance', object> =>
  db.selectFrom('openingBalance').where(IS_STANDING);

async function openingsOf(db: Db, children: readonly NamedChild[]): Promise<Opening[]> {
  const openings = [];
  for (const some of chunk(children, CHILDREN_AT_ONCE)) {
    const theirs = standingOpenings(db)
      .selectAll()
      .where(
        'studentId',
        'in',
        some.map(({ id }) => id),
      );
    openings.push(...(await theirs.orderBy('id').execute()));
  }
  return openings;
}

/** `others` are the child's charges that no row of this file is; none if this row is one. */
function examineRow(
  row: BalanceRow,
  child: NamedChild,
  others: readonly Opening[],
  how: Examination,
): Examined {
  const { catalogue, survey, valuation, repeatedCredit } = how;
  const isRepeat = survey.repeats.has(row) && repeatedCredit !== 'each';
  if (isRepeat && !repeatedCredit)
    throw Refusal.at(
      row.storedAmount ? 'storedAmount' : 'depositAmount',
      '和这一家前面一行的一样。是同一笔请清空这一格；是两笔请合在一格里',
    );
  const counted = isRepeat ? { ...row, storedAmount: 0, depositAmount: 0 } : row;
  const restates = isRestated(row, others, catalogue);
  const own = restates ? withoutCharge(counted) : counted;
  const holding = holdingOf(own, catalogue, valuation);
  if (restates) holding.notes.push('课时和金额与另一张表里的相符，是同一笔，只记一次');
  if (isRepeat) holding.notes.push('储值和定金与前面一行是同一笔，只记一次');
  return { row, holding, child, parts: partsOf(row, holding), isRestated: restates };
}

/** A figure for the child as a whole came first, and this may be a part of it. */
const mayInclude = (earlier: Opening, part: BalancePart): boolean =>
  earlier.slot === '' && figuresKeptIn(earlier).units > 0 && figuresKeptIn(part).units > 0;

/**
 * `rows` hold every row of their children, in the file's order. Equal rows are as many purchases, and
 * each is matched with one earlier balance. One that is left over in a slot that the file covers
 * has been corrected in the file, and must not be doubled.
 */
export async function examineBalances(
  { unruled, caller }: Context,
  rows: readonly BalanceRow[],
  how: Examination,
): Promise<(Examined | Refusal)[]> {
  const byName = groupedBy(how.children, ({ name }) => name);
  const known = [...(await openingsOf(unruled, how.children)), ...(how.coming ?? [])];
  const unmatched = groupedBy(known, ({ studentId }) => studentId);
  function take(child: NamedChild, isIt: (opening: Opening) => boolean): Opening | undefined {
    const openings = unmatched.get(child.id) ?? [];
    const at = openings.findIndex(isIt);
    return at < 0 ? undefined : openings.splice(at, 1)[0];
  }

  const matched = rows.map((row) => {
    const schoolId = row.schoolId ?? how.catalogue.classes.get(row.classId ?? '')?.campusId;
    const child = soleMeant(byName.get(row.studentName) ?? [], { ...row, schoolId }, caller);
    if (child instanceof Refusal) return child;
    const [slot, figures] = [slotOf(row), chargeFiguresOf(row)];
    return {
      row,
      child,
      charge: take(child, (one) => one.slot === slot && one.figures === figures),
    };
  });
  const examined = matched.map((match) => {
    if (match instanceof Refusal) return match;
    const { row, child, charge } = match;
    const others = charge ? [] : (unmatched.get(child.id) ?? []).filter((one) => !isCredit(one));
    try {
      const one = examineRow(row, child, others, how);
      for (const part of one.parts)
        part.earlier =
          part.kind === 'charge'
            ? charge
            : take(child, ({ slot, figures }) => slot === part.slot && figures === part.figures);
      return one;
    } catch (error) {
      return Refusal.caught(error);
    }
  });
  return examined.map((one) => {
    if (one instanceof Refusal) return one;
    for (const part of one.parts.filter(({ earlier }) => !earlier)) {
      const corrected = take(
        one.child,
        (earlier) =>
          earlier.slot === part.slot ||
          (earlier.figures === part.figures && how.survey.slots.has(earlier.slot)) ||
          mayInclude(earlier, part),
      );
      if (corrected)
        return Refusal.at(
          'residueAmount',
          `这位学员已有一笔${describeOpening(corrected)}，这一行像是它的更正。请先作废那一笔，或撤销那次迁入`,
        );
    }
    return one;
  });
}
