// The kind, size and validity of the charge that a row of opening balances makes.
import { addDays, daysBetween, limits } from '@shared/platform';
import { ONE_UNIT } from '@shared/teaching';
import { Refusal } from '@server/platform';
import type { NewCharge } from '@server/money';
import { BalanceRow, boughtLeftOf } from './balance-row';
import type { ClassFacts } from './catalogue';

function isCard(row: BalanceRow, left: number | undefined): boolean {
  if (row.kind) return row.kind === 'timeCard';
  return left === undefined && Boolean(row.endDate ?? row.validDays) && !row.giftUnits;
}

function lastDayOf({ endDate, validDays }: BalanceRow, today: string): string | undefined {
  if (endDate && daysBetween(today, endDate) > limits.validDays)
    throw Refusal.at('endDate', `有效期不能超过 ${limits.validDays} 天；长期有效的请留空`);
  return endDate ?? (validDays === undefined ? undefined : addDays(today, validDays));
}

export type Terms = Pick<NewCharge, 'kind' | 'lessonNumber'> & Partial<NewCharge>;

function cardTerms(row: BalanceRow, today: string): Terms {
  const endDate = lastDayOf(row, today);
  if (!endDate) throw Refusal.at('endDate', '请填写时段卡的到期日');
  const tomorrow = addDays(today, 1);
  const startDate = row.startDate && row.startDate > tomorrow ? row.startDate : tomorrow;
  const lessonNumber = Math.max(0, daysBetween(startDate, endDate) + 1);
  return { kind: 'timeCard', lessonNumber, startDate, endDate, weeklyCap: row.weeklyCap };
}

function packValidity(row: BalanceRow, today: string): Partial<NewCharge> {
  if (row.startsOnUse && row.validDays && !row.endDate)
    return { startsOnUse: 1, validDays: row.validDays };
  const endDate = lastDayOf(row, today);
  if (!endDate) return {};
  const startDate = [row.startDate ?? today, today, endDate].toSorted()[0] ?? today;
  return { startDate, endDate, validDays: daysBetween(startDate, endDate) + 1 };
}

/** A class's own lessons are whole, never expire and serve one child. Anything else is a pack. */
function lessonTerms(
  row: BalanceRow,
  size: number,
  place: ClassFacts | undefined,
  today: string,
): Terms {
  const gift = Math.min(size, (row.giftUnits ?? 0) + (row.giftWithin ?? 0));
  const perLesson = place?.unitsPerLesson ?? ONE_UNIT;
  const isInLessons = row.lessonNumber !== undefined;
  const validity = packValidity(row, today);
  const isPlain =
    (row.kind === 'class' || !(row.kind ?? row.name ?? row.campusIds)) &&
    !validity.validDays &&
    !row.isShared &&
    (row.courseIds ?? []).every((id) => id === place?.courseId);
  const isWhole =
    size % ONE_UNIT === 0 && gift % ONE_UNIT === 0 && size <= limits.lessons * ONE_UNIT;
  if (place && isPlain && isWhole && (isInLessons || perLesson === ONE_UNIT))
    return {
      kind: 'class',
      classId: place.id,
      lessonNumber: size / ONE_UNIT,
      giftSize: gift / ONE_UNIT,
    };
  const inUnits = (figure: number): number =>
    isInLessons ? Math.round((figure * perLesson) / ONE_UNIT) : figure;
  return {
    kind: 'pack',
    lessonNumber: inUnits(size),
    giftSize: inUnits(gift),
    isShared: row.isShared ? 1 : 0,
    ...validity,
    ...(place && isPlain && { campusIds: place.campusId }),
  };
}

/** Its `lessonNumber` is 0 if nothing is left to be taught. */
export function termsOf(row: BalanceRow, place: ClassFacts | undefined, today: string): Terms {
  const left = boughtLeftOf(row);
  const size = Math.max(0, left ?? 0) + (row.giftUnits ?? 0);
  return isCard(row, left) ? cardTerms(row, today) : lessonTerms(row, size, place, today);
}
