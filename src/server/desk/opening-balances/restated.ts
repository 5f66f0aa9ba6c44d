// A roster or a list of debtors often shows again, as one figure for each child, what another sheet has in full.
import { sum } from '@shared/platform';
import { Refusal } from '@server/platform';
import { BalanceRow, boughtLeftOf, figuresIn, slotOf } from './balance-row';
import type { Catalogue } from './catalogue';
import { describeOpening, figuresKeptIn, type Opening } from './parts';

/** Those of a child's balances that the row could be the sum of. */
function coveredBy(row: BalanceRow, others: readonly Opening[], catalogue: Catalogue): Opening[] {
  if (row.name ?? row.kind) return [];
  const courseId = catalogue.classes.get(row.classId ?? '')?.courseId;
  if (courseId) return others.filter(({ slot }) => slot === row.classId || slot === courseId);
  const titles = row.courseIds?.map((id) => catalogue.courses.find((one) => one.id === id)?.title);
  return others.filter(({ courseName }) => titles?.includes(courseName) ?? true);
}

/**
 * Whether the row's lessons and money are just those of `others`, the child's charges from elsewhere.
 * One that does not say what it is for, and overlaps them without agreeing, is refused.
 */
export function isRestated(
  row: BalanceRow,
  others: readonly Opening[],
  catalogue: Catalogue,
): boolean {
  const covered = coveredBy(row, others, catalogue);
  const units = boughtLeftOf(row) === undefined ? undefined : figuresIn(row).units;
  // Money alone, for no course, is credit.
  const residue = units === undefined && !slotOf(row) ? undefined : row.residueAmount;
  const pairs = Object.entries({ units, residue, arrears: row.arrearsAmount }).flatMap(
    ([name, stated]) => {
      const known = sum(covered.map((one) => figuresKeptIn(one)[name as 'units']));
      return stated === undefined ? [] : { stated, known };
    },
  );
  if (pairs.every(({ known }) => known === 0)) return false;
  if (pairs.every(({ stated, known }) => stated === known)) return residue === row.residueAmount;
  const isNothing = pairs.every(({ stated }) => stated === 0);
  if (slotOf(row) && !(isNothing && units === 0)) return false;
  if (!isNothing && !pairs.some(({ stated, known }) => stated !== 0 && known !== 0)) return false;
  throw Refusal.at(
    units === undefined ? 'arrearsAmount' : 'units',
    `和这位学员已有的${covered.map(describeOpening).join('、')}对不上。请核对；确是另外一笔，请填上班级或类型`,
  );
}

/** Only its place and its credit. */
export function withoutCharge(row: BalanceRow): BalanceRow {
  const { studentName, classId, standing, storedAmount, depositAmount, remark } = row;
  return { studentName, classId, standing, storedAmount, depositAmount, remark };
}
