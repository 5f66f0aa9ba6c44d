// A number in another unit is still a number, so no later check would notice it.
import { halfWidth } from '../../values/typed-text';
import type { SheetColumn } from '../definition';

const OTHER_UNITS = {
  元: /[万千]|[/每](节|次|课时|小时)/,
  分钟: /^(?!.*分).*(小时|课时|秒|节|次|h(ours?)?\b)/i,
};

/** Why a cell, or a heading's note, cannot be read in its column's unit. */
export function unitFault(text: string, { unit }: SheetColumn): string | undefined {
  return unit && OTHER_UNITS[unit].test(halfWidth(text))
    ? `的单位不是“${unit}”，请换算后再导入`
    : undefined;
}
