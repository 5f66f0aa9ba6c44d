// Every typed cell becomes text here, without the computer's time zone. What the cell does not
// really hold, such as rounded digits or the day of a month, stays visibly missing.
import { SSF, type CellObject } from 'xlsx';

/** All that a spreadsheet keeps of a number. */
const KEPT_DIGITS = 15;
const MINUTES_A_DAY = 1440;
// Libraries that apply Shanghai's pre-1901 offset write midnight a few minutes early.
const EARLY_MIDNIGHT_MINUTES = 10;
const DAYS_1900_TO_1970 = 25_569;
const DAYS_1900_TO_1904 = 1462;
const LAST_DAY = 2_958_465;

const formats = SSF as { is_date: (format: string) => boolean };

function dateText(serial: number, format: string, is1904: boolean): string {
  const pattern = format.replace(/"[^"]*"|\[[^\]]*\]|\\./g, '').toLowerCase();
  const minutes = Math.round(serial * MINUTES_A_DAY);
  const isEarly = serial > 1 && MINUTES_A_DAY - (minutes % MINUTES_A_DAY) <= EARLY_MIDNIGHT_MINUTES;
  const showsTime = pattern.includes('h');
  const rounded = isEarly && !showsTime ? Math.ceil(serial) * MINUTES_A_DAY : minutes;
  const epochDays = DAYS_1900_TO_1970 - (is1904 ? DAYS_1900_TO_1904 : 0);
  const moment = new Date((rounded - epochDays * MINUTES_A_DAY) * 60_000).toISOString();
  const [day, time] = [moment.slice(0, 10), moment.slice(11, 16)];

  if (serial < 1) return time;
  // Typed without a year, a date silently gets this one; without a day, the first.
  if (!/[yeh]/.test(pattern)) return `${day.slice(5, 7)}月${day.slice(8)}日`;
  if (!/[dh]/.test(pattern) && day.endsWith('-01')) return day.slice(0, 7);
  return showsTime ? `${day} ${time}` : day;
}

function numberText(value: number, format: string): string {
  const isRounded = /e\+/i.test(format) && value % 100_000 === 0 && value >= 1e8;
  if (Math.abs(value) >= 10 ** KEPT_DIGITS || isRounded)
    return value.toExponential(2).toUpperCase();
  if (!Number.isInteger(value)) return String(Number(value.toPrecision(KEPT_DIGITS)));
  const isZeroPadded = value >= 0 && /^0[0\\ -]*$/.test(format);
  return String(value).padStart(isZeroPadded ? format.replace(/[^0]/g, '').length : 0, '0');
}

export function textOfCell(
  { t: type, v: value, z, f: formula }: CellObject,
  is1904: boolean,
): string {
  // A formula that no spreadsheet has yet worked out has no value at all.
  if (type === 'e' || (formula && value === undefined)) return '#VALUE!';
  if (typeof value === 'boolean') return value ? '是' : '否';
  if (typeof value !== 'number')
    return value instanceof Date ? value.toISOString().slice(0, 10) : (value ?? '');
  const format = typeof z === 'string' ? z : 'General';
  const isDate = format !== 'General' && formats.is_date(format) && value >= 0 && value < LAST_DAY;
  return isDate ? dateText(value, format, is1904) : numberText(value, format);
}
