import { readDate, readTime } from '../rules/typed-text';
import { addDays, dateOf } from '../time';
import { CellFault } from './cell-fault';
import { arabic } from './read-choices';

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const SERIAL_ZERO = '1899-12-30';
// 1982 to 2064. Other five-digit numbers are more likely a date with parts left out.
const PLAUSIBLE_SERIAL = /^[3-5]\d{4}(?=\.\d+$|$)/;
const EXAMPLE = '请按 2016-03-05 填写';

function yearLast(text: string): string | undefined {
  const named = /^(\d{1,2})?[ -]?([a-z]{3})[a-z]*\.?[ -]?(\d{1,2})?,?[ -](\d{4})$/i.exec(text);
  if (named) {
    const [, before, month = '', after, year] = named;
    return readDate(`${year}-${MONTHS.indexOf(month.toLowerCase()) + 1}-${before ?? after}`);
  }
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
  if (/^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:?\d\d)$/.test(text) && readDate(text.slice(0, 10))) {
    const instant = Date.parse(text);
    // Midnight anywhere is that date; any other instant is the date that it was in Shanghai.
    if (text.includes('T00:00') || Number.isNaN(instant)) return text.slice(0, 10);
    return dateOf(instant);
  }
  const serial = PLAUSIBLE_SERIAL.exec(text)?.[0];
  if (serial) return addDays(SERIAL_ZERO, Number(serial));

  const day = arabic(text.replace(/[ ,]*\(?(星期|周)[一二三四五六日天]\)?/, ''))
    .replace(/[ T]+([上下]午 ?)?\d{1,2}:\d\d(:\d\d(\.\d+)?)?( ?[ap]m)?$/i, '')
    .replace(/[‐-―−]/g, '-')
    .replace(/^(\d{4})[ 、,](\d{1,2})[ 、,](\d{1,2})$/, '$1-$2-$3')
    .replace(/(?<=^\d{8})\.0+$|\.$/, '');
  const date = readDate(day) ?? yearLast(day);
  if (date) return date;
  if (/^\d{1,2}[-/.年]\d{1,2}[-/.月]\d{1,2}日?$/.test(day))
    throw new CellFault(`的年份只有两位，分不清年月日，${EXAMPLE}`);
  if (/^\d{1,4}([-/.年月]\d{1,2})?[年月日]?$/.test(day))
    throw new CellFault(`缺少年、月或日，${EXAMPLE}`);
  throw new CellFault(`不是有效的日期，${EXAMPLE}`);
}

export function readTimeCell(text: string): string {
  const clock = arabic(text)
    .replace(/[上中下]午|早上|晚上|[ap]m|\s|分/gi, '')
    .replace(/点半$/, ':30')
    .replace(/[点时]$/, ':00')
    .replace('时', ':');
  const time = readTime(clock);
  if (!time) throw new CellFault('不是有效的时间，请按 09:30 填写');
  const hour = Number(time.slice(0, 2));
  const isAfterNoon = /下午|晚上|pm/i.test(text) || (text.includes('中午') && hour < 3);
  return isAfterNoon && hour < 12 ? `${hour + 12}${time.slice(2)}` : time;
}
