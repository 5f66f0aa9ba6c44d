// The rows of a sheet that are not records. A row in doubt is a record, to be refused by its number.
import { cleanText } from '../../values/typed-text';
import { FORMULA_ERROR } from '../cells/cell-fault';
import { isFigure } from '../definition';
import type { GridRow } from '../grid';
import { hasPhone, namingColumn, says, type Layout } from './layout';

/** A `band` is a title over the rows below it. A `stray` has nothing in the columns that are read. */
export type Aside = 'total' | 'note' | 'example' | 'band' | 'stray' | 'empty';

const FOOTNOTE =
  /^(共\s*\d|总人数|(制表|填表|审核|导出|打印|统计)(人|时间|日期|[:：])|(阅卷|监考|登分)(人|[老教]师)?[:：]|(备?注|说明|注意事项|班主任|负责人|联系人|(金额)?单位)\s*[:：]|以下空白|第\s*\d+\s*页|#\s)/;
const STATISTIC =
  /^((平均|最高|最低)(分|值|成绩)?|[总均]分|(及格|合格|优秀)(率|人数)|[应实参缺]考人数)\s*([:：]|\d[\d.%人分]*$|$)/;
const TOTAL = /^([合总小共累]\s*计\s*([:：\d(（]|人数|金额|$)|total\b|.{2,20}[合总小]计[:：]?$)/i;
// 范 is a surname, so 范例 alone marks an example only outside the column of names.
const EXAMPLE = /^[(（]?([示样范举]例|例如?)([:：)）\s]|$)/;
const GROUP =
  /^(?:班级|校区)[:：]\s*(.+)$|^(.+(?:班|组|年级|校区|分校)(?:[(（].*[)）])?|(?:周|星期).\s*(?:[上下]午|晚上|\d).*)$/;
const ORNAMENTS = /^[\s【[—=*★◆●■-]+|[\s】\]—=*★◆●■:：-]+$/g;
const BESIDE_GROUP = /\s*(名单|[(（]?共?\s*\d+\s*人[)）]?|[\s(（]\S*(老师|班主任).*)$/;

/** What a band says, without its head count, its teacher or the cells beside it. */
export const bareTitle = (title: string): string =>
  title.slice(0, 100).replace(/，.*/, '').replace(BESIDE_GROUP, '').replace(ORNAMENTS, '');

/** The class or campus that a title names, if it plainly names one. */
export function groupIn(title: string): string | undefined {
  const [, labelled, bare] = GROUP.exec(bareTitle(title)) ?? [];
  return labelled ?? bare;
}

/** A name with a phone beside it, or with something else that no footnote has. */
function isSurelyRecord({ matched }: Layout, cells: string[]): boolean {
  const [naming, ...others] = matched.filter(({ isRequired }) => isRequired);
  return (
    says(cells[naming?.at ?? 0]) &&
    others.some((column) => {
      const cell = cells[column.at]?.trim() ?? '';
      if (column.kind === 'phone') return hasPhone(cell);
      return !isFigure(column) && says(cell) && !FOOTNOTE.test(cell) && !TOTAL.test(cell);
    })
  );
}

/** A title may start with any words, so it is known by the number beside it. */
function isNumberedTitle({ matched }: Layout, cells: string[], at: number): boolean {
  const [naming, ...others] = matched.filter(({ isRequired }) => isRequired);
  return (
    naming?.kind === 'text' &&
    naming.at === at &&
    others.some((other) => other.kind === 'count' && says(cells[other.at]))
  );
}

/** Gives a function that says what a row is, unless it is a record. */
export function asideTest(layout: Layout): (row: GridRow) => Aside | undefined {
  const { grid, matched } = layout;
  const nameAt = namingColumn(layout);
  const naming = matched.find(({ at }) => at === nameAt);
  const hasScores = matched.some(({ kind }) => kind === 'score');
  const remarksAt = new Set(matched.flatMap(({ at, kind }) => (kind === 'text' ? at : [])));
  const spanning = new Set(
    grid.merges
      .filter(({ firstColumn, lastColumn }) => lastColumn > Math.max(firstColumn, nameAt))
      .map(({ firstRow, firstColumn }) => `${firstRow} ${firstColumn}`),
  );

  const hasFigure = (cells: string[]): boolean =>
    matched.some((column) => isFigure(column) && says(cells[column.at]));

  function isTotal(cells: string[], lead: string): boolean {
    const name = cleanText(cells[nameAt] ?? '');
    if (TOTAL.test(name))
      return naming?.kind === 'text'
        ? /^.\s*计|^total/i.test(name) && !isSurelyRecord(layout, cells)
        : !cells.some(hasPhone);
    if (TOTAL.test(lead)) return !isSurelyRecord(layout, cells);
    return !says(name) && cells.some((cell) => TOTAL.test(cell.trim()));
  }

  function isBand({ number, cells }: GridRow, first: number, lead: string): boolean {
    const isName = first === nameAt && naming?.kind === 'name';
    // Its teacher may stand beside it.
    if (cells.findLastIndex(says) !== first)
      return isName && lead.length > 3 && lead.endsWith('班') && !hasFigure(cells);
    if (hasPhone(lead)) return false;
    if (spanning.has(`${number} ${first}`)) return true;
    if (first === nameAt && naming?.kind === 'text') return false;
    return groupIn(lead) !== undefined || /^[【—=★◆●■]/.test(lead);
  }

  return (row) => {
    const { cells } = row;
    const first = cells.findIndex(says);
    const lead = cleanText(cells[first] ?? '');
    if (hasScores && STATISTIC.test(lead)) return 'note';
    const isRemark = remarksAt.has(first) && first !== nameAt && says(cells[nameAt]);
    if (isRemark) return undefined;
    if (isTotal(cells, lead)) return 'total';
    if (EXAMPLE.test(lead) || FOOTNOTE.test(lead)) {
      if (isNumberedTitle(layout, cells, first)) return undefined;
      if (lead === '范例' && first === nameAt && naming?.kind === 'name') return undefined;
      if (EXAMPLE.test(lead)) return 'example';
      return isSurelyRecord(layout, cells) ? undefined : 'note';
    }
    if (first >= 0 && isBand(row, first, lead)) return 'band';
    // Formulas and row numbers are often dragged past the last record.
    const isValue = (cell = ''): boolean => says(cell) && cell !== FORMULA_ERROR;
    if (says(cells[nameAt]) || matched.some(({ at }) => isValue(cells[at]))) return undefined;
    return cells.some((cell, at) => isValue(cell) && !isRowNumber(layout, cell, at))
      ? 'stray'
      : 'empty';
  };
}

export const isRowNumber = ({ matched }: Layout, cell: string, column: number): boolean =>
  /^\s*\d{1,6}\.?\s*$/.test(cell) && matched.every(({ at }) => at > column);
