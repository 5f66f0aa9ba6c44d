// Text from a chat has no heading row: its labels, or the look of each word, say what is what.
import { cleanText, halfWidth, readDate } from '../../values/typed-text';
import { looksLikeName } from '../cells/read-names';
import { ownerIn, phonesIn, phonesText } from '../cells/read-phones';
import {
  MOST_FILLED_ROWS,
  SheetError,
  sheetLimits,
  TOO_MANY_COLUMNS,
  TOO_MANY_ROWS,
} from '../definition';
import type { Grid } from '../grid';
import { hasPhone } from '../layout/layout';

const NUMBERING = /^[(（]?\d{1,4}\s*[.．、)）]\s*(?!\d{1,2}\D)|^\d{1,4}\s+(?=\p{L})/u;
const LABEL =
  /(?:^|[\s,，;；、。|]{1,5}|(?<=\d))[【[]?(\p{L}[\p{L}/]{0,9}\d?(?:[(（][^()（）]{1,8}[)）])?)(?:[】\]]?\s*[:：]|】)\s*/u;
const GRADE = /^(幼儿园)?[大中小]班$|^[初高小][一二三四五六1-6]$|^.{1,4}年级/;
const PARENT = /的?(妈妈|爸爸|家长|奶奶|爷爷|外婆|外公|姥姥|姥爷|[妈爸])$/;

/** A record's values by heading; or a line that is no record. */
interface Entry {
  number: number;
  said: Map<string, string> | string;
}

/** Lines that are no records go beside the table, where they are reported. */
function gridOf(name: string, entries: Entry[]): Grid {
  const headings = [
    ...new Set(entries.flatMap(({ said }) => (typeof said === 'string' ? [] : [...said.keys()]))),
  ];
  if (entries.length > MOST_FILLED_ROWS) throw new SheetError(TOO_MANY_ROWS);
  if (headings.length > sheetLimits.columns) throw new SheetError(TOO_MANY_COLUMNS);
  const rows = entries.map(({ number, said }) => ({
    number,
    cells:
      typeof said === 'string'
        ? [...headings.map(() => ''), said]
        : headings.map((heading) => said.get(heading) ?? ''),
  }));
  return { name, rows, merges: [], isDelimited: false, headings };
}

/** 姓名：甲，电话：…, on one line or on several. A label that comes again starts the next record. */
function labelledEntries(lines: Line[]): Entry[] {
  const entries: Entry[] = [];
  let record = new Map<string, string>();
  for (const { number, text } of lines) {
    const [before = '', ...parts] = text.replace(NUMBERING, '').split(LABEL);
    if (before || parts.length === 0) {
      entries.push({ number, said: text });
      continue;
    }
    const labels = parts.filter((_part, at) => at % 2 === 0);
    if (NUMBERING.test(text) || labels.some((label) => record.has(label))) record = new Map();
    for (const [at, label] of labels.entries()) {
      if (record.has(label) && label === labels[0]) record = new Map();
      if (record.size === 0) entries.push({ number, said: record });
      const value = parts[at * 2 + 1]?.replace(/[\s,，;；、。|]{1,50}$/, '');
      record.set(label, [record.get(label), value].filter(Boolean).join('、'));
    }
  }
  return entries;
}

/** A line of a chain may begin with its sender's nickname, such as 小禾妈妈. */
function chainRecord(line: string): Map<string, string> {
  const text = halfWidth(line.replace(NUMBERING, ''));
  const { phones } = phonesIn(text);
  const words = text
    .replace(/(\+?86[ -]?)?1[3-9]\d[ -]?\d{4}[ -]?\d{4}(?!\d)|(电话|手机号?|姓名):?/g, ' ')
    .replace(/\d{7,}/g, ' $& ')
    .split(/[\s,;、+|():]+|(?<!\d)[-/]|[-/](?!\d)/)
    .filter(
      (word) =>
        /[\p{L}\p{N}]/u.test(word) && !phones.some(({ phone }) => phone === word.replace('-', '')),
    );
  const take = (test: (word: string) => unknown): string[] =>
    words.filter(test).flatMap((word) => words.splice(words.indexOf(word), 1));

  take((word) => word.replace(PARENT, '') === '' || ownerIn(word) === word);
  const known = {
    性别: take((word) => /^[男女][生孩]?$/.test(word)),
    年级: take((word) => GRADE.test(word)),
    生日: take(readDate),
  };
  const oddPhones = phones.length > 0 ? [] : take((word) => /^[\d*-]{7,}$/.test(word));
  const [parent] = words.filter((word) => PARENT.test(word));
  let names = take(
    (word) => looksLikeName(word) && !PARENT.test(word) && !/[班课学]$|^周.$/.test(word),
  );
  if (names.length === 0) names = words.splice(0, 1).map((word) => word.replace(PARENT, ''));
  if (phones[0] && parent) phones[0].owner ??= ownerIn(parent);
  return new Map([
    ['姓名', names.join(' ')],
    ['联系电话', phonesText(phones) + oddPhones.join(' ')],
    ...Object.entries({ ...known, 备注: words })
      .filter(([, values]) => values.length > 0)
      .map(([heading, values]) => [heading, values.join(' ')] as const),
  ]);
}

interface Line {
  number: number;
  text: string;
}

const linesOf = (text: string): Line[] =>
  text
    .split('\n')
    .map((line, at) => ({ number: at + 1, text: cleanText(line) }))
    .filter((line) => line.text);

const isMost = (lines: Line[], test: (text: string) => boolean): boolean =>
  lines.filter(({ text }) => test(text)).length * 2 > lines.length;

/** Undefined for text of neither kind. `sample` is its beginning. */
export function readPasted(
  name: string,
  text: string,
  sample: string,
  hasHeading: boolean,
): Grid | undefined {
  const lines = linesOf(sample);
  const numbered = lines.filter((line) => NUMBERING.test(line.text));
  const filled = lines.filter((line) => /\D[:：]|】/.test(line.text) || hasPhone(line.text));
  const isLabelled = (line: string): boolean => line.replace(NUMBERING, '').search(LABEL) === 0;
  const labelled = isMost(numbered.length > 0 ? numbered : filled, isLabelled);
  if (labelled && (!hasHeading || isMost(lines, isLabelled)))
    return gridOf(name, labelledEntries(linesOf(text)));

  // Lines with commas or tabs are a table without its heading, whose columns the user chooses.
  const isChatty = (line: string): boolean =>
    hasPhone(line) && (numbered.length > 0 || !/[,\t;|]/.test(line));
  const isChain =
    /^[#＃]\s*接龙/m.test(sample) ||
    (!hasHeading && isMost(numbered.length > 0 ? numbered : lines, isChatty));
  if (!isChain) return undefined;
  const isRecord = (line: string): boolean =>
    numbered.length > 0 ? NUMBERING.test(line) : hasPhone(line);
  return gridOf(
    name,
    linesOf(text).map(({ number, text: line }) => ({
      number,
      said: isRecord(line) ? chainRecord(line) : line,
    })),
  );
}
