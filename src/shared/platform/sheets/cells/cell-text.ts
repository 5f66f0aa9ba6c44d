// Every typed cell becomes text here, without the computer's time zone. What the cell does not
// really hold, such as rounded digits or the day of a month, stays visibly missing.
import { memoize } from 'es-toolkit';
import { SSF } from 'xlsx';
import { FORMULA_ERROR, LOST_DIGITS } from './cell-fault';
import { rounded } from './read-numbers';

/** All that a spreadsheet keeps of a number. */
const KEPT_DIGITS = 15;
const SECONDS_A_DAY = 86_400;
// Libraries that apply Shanghai's pre-1901 offset write midnight early by just these seconds.
const EARLY_MIDNIGHTS = new Set([43, 343, 352]);
const DAYS_1900_TO_1970 = 25_569;
const DAYS_1900_TO_1904 = 1462;
// In May 1927. A smaller number in a date cell is a year or an age that someone typed there.
const FIRST_DAY = 10_000;
const LAST_DAY = 2_958_465;

const ssf = SSF as {
  is_date: (format: string) => boolean;
  format: (format: string, value: number) => string;
};

/** The formats that a file names by number alone, as far as they matter, with Chinese Excel's dates. */
export const BUILT_IN_FORMATS: ReadonlyMap<number, string> = new Map(
  Object.entries({
    '0': [1],
    '0.00': [2],
    '#,##0': [3, 5, 6, 37, 38, 41, 42],
    '#,##0.00': [4, 7, 8, 39, 40, 43, 44],
    '0%': [9],
    '0.00%': [10],
    '0.00E+00': [11, 48],
    'yyyy-m-d': [14, 15, 30, 31],
    'yyyy-m': [17, 27, 36, 50, 52, 57],
    'm-d': [16, 28, 29, 51, 53, 54, 58],
    'yyyy-m-d h:mm': [22],
    'h:mm': [18, 19, 20, 21, 32, 33, 34, 35, 45, 46, 47, 55, 56],
  }).flatMap(([format, ids]) => ids.map((id) => [id, format] as const)),
);

export type NumberWriter = (value: number) => string;

function plainText(value: number): string {
  if (!Number.isFinite(value)) return FORMULA_ERROR;
  if (Math.abs(value) >= 10 ** KEPT_DIGITS) return roundedText(value);
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(KEPT_DIGITS)));
}

const roundedText = (value: number): string => value.toExponential(2).toUpperCase() + LOST_DIGITS;

function dateWriter(format: string, is1904: boolean): NumberWriter {
  const pattern = format.replace(/"[^"]*"|\[(?!h+\])[^\]]*\]|\\./gi, '').toLowerCase();
  const [showsYear, showsDay, showsTime] = [/[ye]/, /d/, /[hs]/].map((part) => part.test(pattern));

  return (serial) => {
    if (!(serial >= 0 && serial < LAST_DAY)) return plainText(serial);
    const days = serial + (is1904 ? DAYS_1900_TO_1904 : 0);
    let seconds = Math.round(days * SECONDS_A_DAY);
    const toMidnight = SECONDS_A_DAY - (seconds % SECONDS_A_DAY);
    if (!showsTime && EARLY_MIDNIGHTS.has(toMidnight)) seconds += toMidnight;
    const moment = new Date((seconds - DAYS_1900_TO_1970 * SECONDS_A_DAY) * 1000).toISOString();
    const [day, time] = [moment.slice(0, 10), moment.slice(11, 16)];

    if (showsTime && (serial < 1 || !(showsYear || showsDay))) return time;
    if (days < FIRST_DAY) return plainText(serial);
    // Typed without a year, a date silently gets this one; without a day, the first.
    if (!showsYear) return `${day.slice(5, 7)}月${day.slice(8)}日`;
    if (!showsDay && day.endsWith('-01')) return day.slice(0, 7);
    return showsTime ? `${day} ${time}` : day;
  };
}

/** A quotient is taken as the cell shows it. A figure of two decimals is exact, however it is shown. */
function figureWriter(digits: string): NumberWriter {
  const [isFixed, decimals = ''] = /^[^\d#]*[#,]*0(?:\.(00?))?[^\d#.,!?]*$/.exec(digits) ?? [];
  if (!isFixed) return plainText;
  return (value) => {
    const text = plainText(value);
    return /\.\d{3,}$/.test(text) ? plainText(rounded(value, decimals.length)) : text;
  };
}

/** How the numbers in cells of one format are put into text. */
export function numberWriter(format: string, is1904: boolean): NumberWriter {
  // The first section is for positive numbers, and `_x` is only padding.
  const [shown = ''] = format.slice(0, 255).replace(/_./g, '').split(';');
  if (ssf.is_date(shown)) return memoize(dateWriter(shown, is1904));
  // What a trip through a CSV file leaves of 13800000123 is 1.38E+10, in this format.
  if (/e\+/i.test(shown))
    return (value) => (value >= 1e8 && value % 1e5 === 0 ? roundedText : plainText)(value);
  const digits = shown.replace(/"[^"]*"|\[[^\]]*\]|[\\*]./g, '');
  if (digits.includes('%')) return (value) => `${plainText(value * 100)}%`;
  // Formats such as 000000 and "S"0000 are part of an identifier.
  if (shown.length < 2 || !/^[0 -]*0[ -]*$/.test(digits)) return figureWriter(digits);
  return (value) =>
    Number.isInteger(value) && value >= 0 && value < 10 ** KEPT_DIGITS
      ? ssf.format(shown, value)
      : figureWriter(digits)(value);
}

export const booleanText = (value: boolean): string => (value ? '是' : '否');
