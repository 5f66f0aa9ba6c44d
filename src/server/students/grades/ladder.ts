import { GRADE_DICTIONARY, gradePhrasing, looseKey, type Option } from '@shared/platform';
import { itemsOf, type Db } from '@server/platform';

const NURSERY = ['小班', '中班', '大班'];

export interface Rung extends Option {
  /** Null after the last grade. */
  next: Option | null;
}

/** Years of school, of which the nursery's are the three before the first. */
function yearOf(text: string): number | undefined {
  const phrase = gradePhrasing(looseKey(text));
  if (NURSERY.includes(phrase)) return NURSERY.indexOf(phrase) - NURSERY.length + 1;
  const digits = /^(\d+)年级$/.exec(phrase)?.[1];
  return digits ? Number(digits) : undefined;
}

/**
 * The grades that can step up, lowest first. They are read by their names and not by their places in the
 * dictionary, which may also hold such items as 成人. One whose next year is missing before the last is left out.
 */
export async function ladderOf(db: Db): Promise<Rung[]> {
  const read = (await itemsOf(db, GRADE_DICTIONARY)).flatMap((item) => {
    const year = yearOf(item.text);
    return year === undefined ? [] : { ...item, year };
  });
  const offered = read.filter(({ disabled }) => !disabled);
  return read
    .toSorted((one, other) => one.year - other.year)
    .flatMap(({ value, text, year }) => {
      const next = offered.find((item) => item.year === year + 1) ?? null;
      return next || offered.every((item) => item.year <= year) ? { value, text, next } : [];
    });
}
