// The text of one cell as the value that a form would send, or a fault. Nothing here guesses.
import type { Option } from '../../contract/fields';
import { cleanText, halfWidth, isBarePhone, readPhone } from '../../values/typed-text';
import type { SheetColumn } from '../definition';
import { CellFault, DAMAGED, FORMULA_ERROR, LOST_DIGITS, NOT_CALCULATED } from './cell-fault';
import { readChoice, readChoices } from './read-choices';
import { isOfEitherHalf, readDateCell, readTimeCell } from './read-dates';
import { readNameCell } from './read-names';
import { readNumberCell, readScoreCell } from './read-numbers';
import { phonesIn } from './read-phones';

// What survey sites put for a question that was not answered.
const UNANSWERED = new Set(['(空)', '(跳过)']);
const NOBODY = /^([-‐-―－/／\\]+|0|无|暂无|没有|未填写?|未知|不详|[Nn]\/[Aa]|null|NULL)$/;
const PLACEHOLDER = /^([.?]+|空|n\/?a|null|none|nan|0000-00-00( 00:00:00)?)$/i;
const UNKNOWN = /^(未知|不详|\?+|nan)$/i;
const SPREADSHEET_ERROR = /^#(N\/A|REF!|VALUE!|NAME\?|DIV\/0!|NULL!|NUM!|SPILL!|#+)$/;
// Only free text is longer, so no pattern below meets a long cell.
const LONGEST_VALUE = { one: 200, several: 2000 };
// An invisible mark that ends an exported name or text which is to be read as it stands.
const AS_IT_STANDS = '\u2063';
const DITTO = /^\s*([(（]?同\s*[上前][)）]?|[〃々]+|[″＂"”↑]|'')\s*$/;

const BAD_FORMULA = '是表格软件的错误提示，请先改正公式';
const ROUNDED = '已被表格软件四舍五入，后几位丢失了。请把这一列设为“文本”，再重新输入';

export const isDitto = (text: string): boolean => text.length < 6 && DITTO.test(text);

function refuseUnusable(text: string): void {
  if (isDitto(text)) throw new CellFault('看不出指的是什么，请直接写出来');
  if (text === FORMULA_ERROR) throw new CellFault(BAD_FORMULA);
  if (text === NOT_CALCULATED)
    throw new CellFault('是还没有算出结果的公式，请用 Excel 或 WPS 打开，保存后再导入');
  if (text.endsWith(LOST_DIGITS)) throw new CellFault(ROUNDED);
  if (text.includes('\ufffd')) throw new CellFault(DAMAGED);
}

/** Whole numbers as other programs write them: 1.3800000123E10, 13800000123.0. */
function plainDigits(text: string): string {
  const scientific = /^(\d)(?:[.,](\d+)E\+?|E\+)(\d+)$/i.exec(text);
  if (!scientific) return /^(\d+)\.0+$/.exec(text)?.[1] ?? text;
  const [, first = '', rest = '', exponent] = scientific;
  if (rest.length === Number(exponent) && rest.length < 15) return first + rest;
  throw new CellFault(ROUNDED);
}

/** One number, perhaps with a word such as 妈妈 beside it. After a comma comes another cell. */
function readPhoneCell(text: string): string {
  const phone =
    readPhone(text) ??
    readPhone(
      plainDigits(text)
        .replace(/^\([^\d+]+\)|^[^\d+(,]+|[^\d,]+,?$|,$/g, '')
        .replace(/[.·]|,(?=\d)/g, ''),
    );
  if (phone) return phone;
  if (text.replace(/\D/g, '').length >= 18) throw new CellFault('里有不止一个号码，每格只能填一个');
  if (text.includes('*')) throw new CellFault('隐去了中间几位，请填完整的号码');
  throw new CellFault('须为 11 位手机号，或带区号的座机号');
}

const isFreeText = ({ kind }: SheetColumn): boolean => kind === 'name' || kind === 'text';

export function saysNothing(bare: string, { kind, blanks }: SheetColumn): boolean {
  if (blanks?.test(bare)) return true;
  if (bare === '0') return kind === 'phone' || kind === 'date';
  // An amount that is not known is not nothing.
  if ((kind === 'money' || kind === 'quantity') && UNKNOWN.test(bare)) return false;
  return !bare || NOBODY.test(bare) || PLACEHOLDER.test(bare);
}

/** Undefined for a cell that says nothing. `options` are those of a choice. */
export function readCell(
  raw: string,
  column: SheetColumn,
  options: readonly Option[] = [],
): string | number | undefined {
  if (!raw) return undefined;
  if (column.kind === 'phone' && isBarePhone(raw)) return raw;
  const text = cleanText(raw);
  if (text && raw.endsWith(AS_IT_STANDS) && isFreeText(column)) return text;
  if (!text || UNANSWERED.has(text)) return undefined;
  refuseUnusable(text);
  if (column.kind === 'text') return text;
  if (options.some((option) => option.text === text)) return readChoice(text, options, column);
  if (SPREADSHEET_ERROR.test(text)) throw new CellFault(BAD_FORMULA);
  if (text.length > LONGEST_VALUE[column.kind === 'choices' ? 'several' : 'one'])
    throw new CellFault('太长了，请检查是不是填错了列');
  if (column.kind === 'name') return NOBODY.test(text) ? undefined : readNameCell(text);

  // The marks with which people and systems keep digits from being taken for a number.
  const bare = halfWidth(text).replace(/^['`‘’]|^="(.*)"$/, '$1');
  if (saysNothing(bare, column)) return undefined;
  switch (column.kind) {
    case 'identifier':
      return plainDigits(bare);
    case 'phone':
      return readPhoneCell(bare);
    case 'phones':
      return phonesIn(text).phones.length > 0 ? text : readPhoneCell(bare);
    case 'date':
      return readDateCell(bare);
    case 'time':
      return readTimeCell(bare);
    case 'count':
    case 'quantity':
    case 'money':
      return readNumberCell(bare, column);
    case 'score':
      return readScoreCell(bare);
    case 'choice':
      return readChoice(text, options, column);
    case 'choices':
      return readChoices(text, options, column);
  }
}

/** What to tell of a value that is not quite what its cell says. It continues the cell's text. */
export function doubtAbout(
  text: string,
  value: string | number,
  { kind }: SheetColumn,
): string | undefined {
  if (kind === 'time')
    return isOfEitherHalf(text) ? `没有写上午还是下午，按 ${value} 导入` : undefined;
  const isRounded = typeof value === 'number' && /\.\d\d0*[1-9]/.test(text);
  return isRounded ? `四舍五入为 ${value}` : undefined;
}

/** Marks saved text that would not come back from a sheet, such as a father's name of `/`. */
export function exportedText(text: string, column: SheetColumn): string {
  if (!column.input || !isFreeText(column)) return text;
  try {
    if ((readCell(text, column) ?? '') === cleanText(text)) return text;
  } catch (error) {
    if (!(error instanceof CellFault)) throw error;
  }
  return text + AS_IT_STANDS;
}
