// A number in another unit is still a number, so no later check would notice it.
import { halfWidth } from '../../values/typed-text';
import type { SheetColumn } from '../definition';

const NOT_YUAN = /[万千]|百元|(^|[,:])[角分]$|[美港欧日澳][元币金]|[$€£]|usd|hkd/i;
const OTHER_UNITS = {
  元: new RegExp(`${NOT_YUAN.source}|[/每](节|次|课时|小时)`, 'i'),
  分钟: /^(?!.*分).*(小时|课时|秒|节|次|h(ours?)?\b)/i,
  // 每节 45 分钟 only says how long a lesson is.
  课时: /^(?!.*(每|[/=]|节|次|课时)).*(小时|钟|(?<![a-z])(h|hrs?|hours?|mins?)\b)/i,
};
const UNIT = /^([万千百美港]?元|[万千]|港币|课时|小时|分钟|[节次]|h|hours?)$/i;

export const namesUnit = (text: string): boolean => UNIT.test(text);

/** Why a cell, or a heading's note, cannot be read in its column's unit. */
export function unitFault(text: string, { unit, kind }: SheetColumn): string | undefined {
  const others = unit ? OTHER_UNITS[unit] : kind === 'money' && NOT_YUAN;
  return others && others.test(halfWidth(text))
    ? `的单位不是“${unit ?? '元'}”，请换算后再导入`
    : undefined;
}
