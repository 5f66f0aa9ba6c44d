// Judges rows of opening balances against what has been brought in before. It writes nothing.
import { chunk } from 'es-toolkit';
import { sql } from 'kysely';
import { formatFen, groupedBy } from '@shared/platform';
import { ONE_UNIT } from '@shared/teaching';
import type { RepeatedCredit, Valuation } from '@shared/money';
import {
  lookUp,
  Refusal,
  rowsWith,
  type Caller,
  type Context,
  type Db,
  type Tables,
} from '@server/platform';
import { soleMeant, type NamedChild } from '@server/students';
import { BalanceRow, signatureOf, type Signature } from './balance-row';
import type { Catalogue } from './catalogue';
import { holdingOf, type Holding } from './holding';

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
  /** Set if the row has been brought in already. */
  earlier?: Tables['openingBalance'];
}

export interface Examination extends Reading {
  catalogue: Catalogue;
  children: readonly NamedChild[];
  survey: FileSurvey;
}

export function surveyBalances(rows: readonly BalanceRow[]): FileSurvey {
  const seen = new Set<string>();
  const repeats = rows.filter((row) => {
    const { storedAmount = 0, depositAmount = 0, phone, studentNo = '', studentName } = row;
    if (storedAmount + depositAmount === 0) return false;
    const key = `${phone ?? studentNo + studentName} ${storedAmount} ${depositAmount}`;
    return seen.has(key) || !seen.add(key);
  });
  return { slots: new Set(rows.map((row) => signatureOf(row).slot)), repeats: new Set(repeats) };
}

export const isBalance = ({ charge, stored, deposit }: Holding): boolean =>
  Boolean(charge) || stored + deposit > 0;

/** Not those whose charge has been voided, so that a corrected row can take their place. */
async function standingOpenings(
  db: Db,
  studentIds: readonly string[],
): Promise<Tables['openingBalance'][]> {
  const openings = [];
  for (const studentId of chunk(studentIds, 1000)) {
    const standing = rowsWith(db, 'openingBalance', { studentId })
      .selectAll()
      .where(
        sql<boolean>`coalesce(${lookUp('charge', 'status', 'openingBalance.chargeId')}, '') <> 'voided'`,
      )
      .orderBy('id');
    openings.push(...(await standing.execute()));
  }
  return openings;
}

function examineRow(
  row: BalanceRow,
  namesakes: NamedChild[],
  how: Examination,
  caller: Caller,
): Examined {
  const { catalogue, survey, valuation, repeatedCredit } = how;
  const isRepeat = survey.repeats.has(row) && repeatedCredit !== 'each';
  if (isRepeat && !repeatedCredit)
    throw Refusal.at(
      row.storedAmount ? 'storedAmount' : 'depositAmount',
      '和这一家前面一行的一样。是同一笔请清空这一格；是两笔请合在一格里',
    );
  const counted = isRepeat ? { ...row, storedAmount: 0, depositAmount: 0 } : row;
  const holding = holdingOf(counted, catalogue, valuation);
  if (isRepeat) holding.notes.push('储值和定金与前面一行是同一笔，只记一次');
  const schoolId = row.schoolId ?? holding.place?.campusId;
  const child = soleMeant(namesakes, { ...row, schoolId }, caller);
  if (child instanceof Refusal) throw child;
  return { row, holding, child };
}

function correctionOf({ figures, courseName }: Tables['openingBalance']): Refusal {
  const [units = 0, residue = 0, , stored = 0, deposit = 0] = figures.split(' ').map(Number);
  return Refusal.at(
    'residueAmount',
    `这位学员迁入过“${courseName}” ${units / ONE_UNIT} 课时、${formatFen(residue + stored + deposit)} 元，这一行像是它的更正。请先作废那一笔，或撤销那次迁入`,
  );
}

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
  const unmatched = groupedBy(
    await standingOpenings(
      unruled,
      how.children.map(({ id }) => id),
    ),
    ({ studentId }) => studentId,
  );
  function take(
    { child, row }: Examined,
    isIt: (opening: Tables['openingBalance'], own: Signature) => boolean,
  ): Tables['openingBalance'] | undefined {
    const openings = unmatched.get(child.id) ?? [];
    const at = openings.findIndex((opening) => isIt(opening, signatureOf(row)));
    return at < 0 ? undefined : openings.splice(at, 1)[0];
  }

  const examined = rows.map((row) => {
    try {
      const one = examineRow(row, byName.get(row.studentName) ?? [], how, caller);
      const earlier = take(
        one,
        ({ slot, figures }, own) => slot === own.slot && figures === own.figures,
      );
      return { ...one, earlier };
    } catch (error) {
      return Refusal.caught(error);
    }
  });
  return examined.map((one) => {
    if (one instanceof Refusal || one.earlier) return one;
    const corrected = take(
      one,
      ({ slot, figures }, own) =>
        slot === own.slot || (figures === own.figures && how.survey.slots.has(slot)),
    );
    return corrected && isBalance(one.holding) ? correctionOf(corrected) : one;
  });
}
