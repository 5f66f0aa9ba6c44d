import { readNumber } from '../../values/typed-text';
import type { SheetColumn } from '../definition';
import { CellFault } from './cell-fault';
import { looseKey } from './read-choices';
import { unitFault } from './units';

const WORDS_BESIDE = /^(rmb|cny)\s*|\s*(元\/.+|[人节次名位]|个?课时|节课)$/gi;

/** In decimal, since 1.005 is a little less than that in binary. */
export function rounded(value: number, decimals: number): number {
  const scaled = Number((Math.abs(value) * 10 ** decimals).toPrecision(15));
  return (Math.sign(value) * Math.round(scaled)) / 10 ** decimals + 0;
}

export function readNumberCell(text: string, column: SheetColumn): number {
  const fault = unitFault(text, column);
  if (fault) throw new CellFault(fault);
  const usual = (column.rephrase?.(looseKey(text)) ?? text)
    .replace(WORDS_BESIDE, '')
    .replace(/^[-−–]\s*¥?/, '-');
  const number = readNumber(usual);
  if (number === undefined) throw new CellFault('不是数字');
  if (column.kind === 'count') return number;
  if (number < 0 && column.kind === 'money' && !column.mayBeNegative)
    throw new CellFault('不能是负数');
  if (/^\D*[1-9]\d{0,2}\.\d{3}元?$/.test(usual) && column.kind === 'money')
    throw new CellFault('有三位小数，分不清是小数点还是千位分隔。请最多写两位小数');
  return rounded(number, 2);
}

export function readScoreCell(text: string): number | string {
  const score = readNumber(text.replace(/分$/, ''));
  return score === undefined ? text : rounded(score, 2);
}
