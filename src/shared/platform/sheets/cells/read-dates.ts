import { addDays, dateOf } from '../../values/time';
import { halfWidth, readDate, readTime } from '../../values/typed-text';
import { CellFault } from './cell-fault';
import { arabic } from './read-choices';

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const SERIAL_ZERO = '1899-12-30';
// 1982 to 2064. Other five-digit numbers are more likely a date with parts left out.
const PLAUSIBLE_SERIAL = /^[3-5]\d{4}(?=\.\d+$|$)/;
const EXAMPLE = '请按 2016-03-05 填写';

/** 5-Mar-2016, March 5th, 2016, and Sat Mar 05 00:00:00 CST 2016 as programs print it. */
function monthNamed(text: string): string | undefined {
  const words = text
    .toLowerCase()
    .replace(
      /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*| 00:00:00( cst| gmt\+08.*)?|(?<=\d)(st|nd|rd|th)/g,
      '',
    )
    .match(/\p{L}+|\d+/gu);
  const month = MONTHS.findIndex((name) => words?.some((word) => word.startsWith(name))) + 1;
  const [year, day] = [/^\d{4}$/, /^\d\d?$/].map((part) => words?.find((word) => part.test(word)));
  return words?.length === 3 ? readDate(`${year}-${month}-${day}`) : undefined;
}

function yearLast(text: string): string | undefined {
  const [, first, second, year] = /^(\d{1,2})[-/.](\d{1,2})[-/.](\d{4})$/.exec(text) ?? [];
  const [monthFirst, dayFirst] = [
    readDate(`${year}-${first}-${second}`),
    readDate(`${year}-${second}-${first}`),
  ];
  if (monthFirst && dayFirst && monthFirst !== dayFirst) {
    throw new CellFault(`分不清是 ${monthFirst} 还是 ${dayFirst}，请把年份写在前面`);
  }
  return monthFirst ?? dayFirst;
}

export function readDateCell(text: string): string {
  const plain = readDate(text);
  if (plain) return plain;
  const [, written = '', zone] =
    /^(\d{4}-\d\d-\d\d)[T ][\d:.]+ ?(Z|[+-]\d\d:?\d\d)$/.exec(text) ?? [];
  if (zone && readDate(written)) {
    // Programs write a date in Shanghai as its instant in UTC: 16:00 on the day before.
    const instant = /^Z|00:?00$/.test(zone) ? Date.parse(text) : Number.NaN;
    return Number.isNaN(instant) ? written : dateOf(instant);
  }
  const serial = PLAUSIBLE_SERIAL.exec(text)?.[0];
  if (serial) return addDays(SERIAL_ZERO, Number(serial));

  const day = arabic(text.replace(/[ ,]*\(?(星期|周)[一二三四五六日天]\)?/, ''))
    .replace(/[ T]+([上下]午 ?)?\d{1,2}[:时]\d\d([:分]\d\d(\.\d+)?)?[分秒]?( ?[ap]m)?$/i, '')
    .replace(/[‐-―−\\_·]/g, '-')
    .replace(/^(\d{4})[ 、,](\d{1,2})[ 、,](\d{1,2})$/, '$1-$2-$3')
    .replace(/(?<=^\d{8})(\.0+|0{6})$|\.$/, '');
  const date = readDate(day) ?? yearLast(day) ?? monthNamed(text);
  if (date) return date;
  if (/^\d{1,2}[-/.年](\d{1,2}|[a-z]{3})[-/.月]\d{1,2}日?$/i.test(day))
    throw new CellFault(`的年份只有两位，分不清年月日，${EXAMPLE}`);
  if (/^\d{1,4}([-/.年月]\d{1,2})?[年月日]?$/.test(day))
    throw new CellFault(`缺少年、月或日，${EXAMPLE}`);
  throw new CellFault(`不是有效的日期，${EXAMPLE}`);
}

const HALF_OF_DAY = /[上中下]午|早上|早晨|凌晨|傍晚|晚上?|[ap]m/gi;
// No class starts before seven in the morning, and some do at seven in the evening.
const FIRST_HOUR = 7;

export const isOfEitherHalf = (text: string): boolean =>
  /^(0?[1-7](\D|\d\d$|$)|两)/.test(arabic(halfWidth(text))) && !halfWidth(text).match(HALF_OF_DAY);

export function timeIn(text: string): string | undefined {
  const clock = arabic(text.replace('两', '二'))
    .replace(HALF_OF_DAY, '')
    .replace(/\s|分|[整钟]$/g, '')
    .replace(/点半$/, ':30')
    .replace(/[点时]$/, ':00')
    .replace('时', ':')
    .replace(/^\d\d?$/, '$&:00');
  const time = readTime(clock);
  if (!time) return undefined;
  const hour = Number(time.slice(0, 2));
  if (hour === 12 && /am|晚上/i.test(text)) return `00${time.slice(2)}`;
  const isAfterNoon =
    /下午|晚|pm/i.test(text) ||
    (text.includes('中午') && hour < 3) ||
    (isOfEitherHalf(text) && hour < FIRST_HOUR);
  return isAfterNoon && hour < 12 ? `${hour + 12}${time.slice(2)}` : time;
}

export function readTimeCell(text: string): string {
  const time = timeIn(text);
  if (!time) throw new CellFault('不是有效的时间，请按 09:30 填写');
  return time;
}
