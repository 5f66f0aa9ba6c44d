import {
  currentSeries,
  everyCampus,
  findRows,
  nextNumber,
  type Db,
  type Tables,
} from '@server/platform';

const DIGITS = 6;
const LOOK_AHEAD = 1000;

/** A spreadsheet turns 000482 into 482, but an imported student's number may really be 482. */
export const meaningsOfNumber = (typed: string): string[] => [typed, typed.padStart(DIGITS, '0')];

/** A number is unique across all campuses, so this looks past the caller's limits. */
export async function takenAmong(db: Db, numbers: readonly string[]): Promise<Set<string>> {
  if (numbers.length === 0) return new Set();
  const rows = await findRows(everyCampus(db), 'student', { no: numbers }, ['no']);
  return new Set(rows.map(({ no }) => no));
}

/** The next numbers in order, passing over those that imports have brought or are about to bring. */
export async function takeStudentNumbers(
  db: Db,
  count: number,
  reserved: ReadonlySet<unknown> = new Set(),
): Promise<string[]> {
  const found: string[] = [];
  const series = await currentSeries(db);
  for (let span = count; found.length < count; span = LOOK_AHEAD) {
    const last = await nextNumber(db, 'student', span);
    const offered = Array.from(
      { length: span },
      (_unused, at) => series + String(last - span + at + 1).padStart(DIGITS, '0'),
    );
    const taken = await takenAmong(db, offered);
    const free = offered.filter((no) => !taken.has(no) && !reserved.has(no));
    const unneeded = free[count - found.length];
    found.push(...free.slice(0, count - found.length));
    if (unneeded) await nextNumber(db, 'student', Number(unneeded.slice(series.length)) - last - 1);
  }
  return found;
}

/** The highest count that a student added since then has, which an import may have brought. */
export async function countersSince(db: Db, time: string): Promise<Tables['counter']> {
  const counted = new RegExp(`^${await currentSeries(db)}\\d{${DIGITS}}$`);
  const added = await db
    .selectFrom('student')
    .select('no')
    .where('createTime', '>=', time)
    .execute();
  const value = added
    .filter(({ no }) => counted.test(no))
    .reduce((highest, { no }) => Math.max(highest, Number(no.slice(-DIGITS))), 0);
  return { name: 'student', value };
}
