// Files, sheets and rows that are earlier versions of others, and must not be added to them.
import { arabic, ellipsize, headingsAt, type Grid, type Matching } from '@shared/platform';
import type { StoredSheet } from '../store';

type Sheet = Pick<StoredSheet, 'grid' | 'settings'>;

/** Figures are what changes, so they say nothing of whether it is the same list. */
const isTelling = (cell: string): boolean => /\p{L}|\d{7}/u.test(cell);

const rowsIn = ({ grid, settings }: Sheet): string[][] =>
  grid.rows.filter(({ number }) => number > settings.matching.headerRow).map(({ cells }) => cells);

const childrenIn = (sheet: Sheet): string[] =>
  rowsIn(sheet).flatMap(
    (cells) => cells[sheet.settings.matching.columns['studentName'] ?? -1] || [],
  );

/** Two campuses' exports have one name and many words in common, so it goes by children or whole rows. */
export function livesOnIn(earlier: readonly Sheet[], later: readonly Grid[]): boolean {
  const texts = new Set(later.flatMap(({ rows }) => rows.flatMap(({ cells }) => cells)));
  const records = earlier.flatMap((sheet) => {
    const children = childrenIn(sheet);
    return children.length > 0 ? children.map((name) => [name]) : rowsIn(sheet);
  });
  const kept = records.filter((cells) => cells.filter(isTelling).every((cell) => texts.has(cell)));
  return kept.length * 2 >= records.length;
}

const MONTH = /(\d\d?)月|^(?:20)?\d\d[.-]?(0[1-9]|1[0-2])$|^20\d\d[.-](\d)$/;

const monthOf = ({ grid }: Sheet): number =>
  Number(MONTH.exec(arabic(grid.name))?.slice(1).find(Boolean));

/** A workbook with a sheet for each month carries its children over, and only the last has today's balances. */
export function leaveOutEarlierMonths(sheets: readonly Sheet[]): void {
  const months = sheets.filter((sheet) => sheet.settings.kind === 'balance' && monthOf(sheet));
  const [first, second] = months.map(monthOf);
  // A school year runs through December, so only their order tells which is last.
  if (first && second && (second - first + 12) % 12 > 6) months.reverse();
  for (const [at, sheet] of months.entries()) {
    const next = months[at + 1];
    if (!next || monthOf(next) === monthOf(sheet)) continue;
    const [children, later] = [childrenIn(sheet), new Set(childrenIn(next))];
    if (children.filter((name) => later.has(name)).length * 2 <= children.length) continue;
    const gone = [...new Set(children.filter((name) => !later.has(name)))];
    const check = gone.length > 0 ? `那张表里没有${ellipsize(gone.join('、'), 80)}，请核对。` : '';
    sheet.settings.kind = null;
    sheet.settings.whyLeftOut = `余额以“${next.grid.name}”为准，这张表不迁入。${check}没有问题就移除它`;
  }
}

const OF_A_LESSON = /^日期$|本次|扣[除课]|签到|到课|[上消]课日期/;
const OF_A_PAYMENT = /([缴交收]费|支付)(日期|时间)/;

/** A row for each payment, or for each lesson with the balance after it. */
export function listsEvents(grid: Grid, { headerRow, columns }: Matching): boolean {
  const has = (pattern: RegExp): boolean =>
    headingsAt(grid, headerRow).some(({ text }) => pattern.test(text));
  const saysWhatIsLeft = Object.keys(columns).some((input) =>
    /^(units|lessonNumber|usedUnits|(residue|worth|stored|deposit|arrears)Amount)$/.test(input),
  );
  if (has(OF_A_PAYMENT) && !saysWhatIsLeft) return true;
  const keys = grid.rows
    .filter(({ number }) => number > headerRow)
    .map(({ cells }) =>
      ['studentName', 'classId', 'courseIds'].map((input) => cells[columns[input] ?? -1]).join(),
    );
  return has(OF_A_LESSON) && new Set(keys).size * 3 <= keys.length * 2;
}
