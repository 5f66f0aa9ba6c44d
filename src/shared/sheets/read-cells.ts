// The text of one cell as the value that a form would send, or a fault. Nothing here guesses.
import type { Option } from '../contract/fields';
import { cleanText, halfWidth, readNumber, readPhone } from '../rules/typed-text';
import { CellFault } from './cell-fault';
import type { SheetColumn } from './definition';
import { readChoice, readChoices } from './read-choices';
import { readDateCell, readTimeCell } from './read-dates';

const PLACEHOLDER = /^([-‐-―/\\.?]+|无|暂无|没有|未填写?|未知|不详|空|n\/?a|null|none|nan)$/i;
const SPREADSHEET_ERROR = /^#(N\/A|REF!|VALUE!|NAME\?|DIV\/0!|NULL!|NUM!|#+)$/;
const DAMAGED = '有字符在保存时丢失了，多半是生僻字。请改正，并另存为 .xlsx';

/** Whole numbers as other programs write them: 1.3800000123E10, 13800000123.0. */
function plainDigits(text: string): string {
  const [, first, rest = '', exponent] = /^(\d)(?:[.,](\d+))?E\+?(\d+)$/i.exec(text) ?? [];
  if (!first) return text.replace(/(?<=^\d+)\.0+$/, '');
  if (rest.length === Number(exponent)) return first + rest;
  throw new CellFault('已被表格软件四舍五入，后几位丢失了。请把这一列设为“文本”，再重新输入');
}

/** One number, perhaps with a word such as 妈妈 beside it. */
function readPhoneCell(text: string): string {
  const digits = plainDigits(text).replace(/^[^\d+(]+|[^\d]+$/g, '');
  const phone = readPhone(digits.replace(/[.,·]|^\(\D+\)/g, ''));
  if (phone) return phone;
  if ((text.match(/\d{7,}/g)?.length ?? 0) > 1)
    throw new CellFault('里有不止一个号码，每格只能填一个');
  if (text.includes('*')) throw new CellFault('隐去了中间几位，请填完整的号码');
  throw new CellFault('须为 11 位手机号，或带区号的座机号');
}

function readNumberCell(text: string): number {
  const number = readNumber(
    text.replace(/^(rmb|cny)\s*|\s*(元\/.+|[人节次名位]|课时|分钟)$/gi, ''),
  );
  if (number === undefined) throw new CellFault('不是数字');
  return number;
}

/** Undefined for a cell that says nothing. `options` are those of a choice. */
export function readCell(
  raw: string,
  column: SheetColumn,
  options: readonly Option[] = [],
): string | number | undefined {
  const text = cleanText(raw);
  if (!text) return undefined;
  if (SPREADSHEET_ERROR.test(text)) throw new CellFault('是表格软件的错误提示，请先改正公式');
  if (text.includes('\ufffd') || (column.kind === 'name' && text.includes('?')))
    throw new CellFault(DAMAGED);
  if (column.kind === 'text' || column.kind === 'name') return text;

  // The marks with which people and systems keep digits from being taken for a number.
  const bare = halfWidth(text).replace(/^['`‘’]/, '');
  const isOffered = options.some((option) => option.text === text);
  if (PLACEHOLDER.test(bare) && !isOffered) return undefined;
  switch (column.kind) {
    case 'identifier':
      return plainDigits(bare);
    case 'phone':
      return readPhoneCell(bare);
    case 'date':
      return readDateCell(bare);
    case 'time':
      return readTimeCell(bare);
    case 'count':
    case 'money':
      return readNumberCell(bare);
    case 'choice':
      return readChoice(text, options, column);
    case 'choices':
      return readChoices(text, options, column);
  }
}
