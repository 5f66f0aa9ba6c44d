// What the headings of a row say, and which column each one means.
import { halfWidth } from '../values/typed-text';
import { namesUnit } from './cells/units';
import type { SheetColumn, SheetDefinition } from './definition';
import type { Grid, Merge } from './grid';
import { cellsAt } from './layout/layout';

export interface Heading {
  column: number;
  text: string;
  /** The heading above it that it shares with its neighbours, such as 父亲 over 姓名 and 电话. */
  group: string;
}

/** A `guess` is a known heading with an unknown note, such as 姓名（拼音）. */
export const Fit = { guess: 1, alias: 2, title: 3 } as const;

export interface Claim {
  column: SheetColumn;
  fit: number;
}

const LONGEST_HEADING = 120;
const CHILD = /学生|学员|孩子|宝贝|宝宝|儿童|幼儿|小朋友/;
export const ADULT =
  /紧急|家长|父母|父亲?|母亲?|爸爸|妈妈|爷爷|奶奶|外公|外婆|监护人|联系人|家庭成员|老师|教师|班主任|顾问|推荐人|介绍人|接送人|填[表写]人|parent|father|mother|guardian|teacher/i;
const GROUP = new RegExp(`^(${CHILD.source}|${ADULT.source})$|(信息|情况|资料)$`, 'i');
const OUTSIDER = /老师|教师|班主任|顾问|推荐|介绍|学校|校区|单位|teacher/i;
const ABOUT_A_PHONE = /(身份|关系|归属人?|所属人)$/;
// Under 剩余课时, the first is what the heading means and the second is something else.
const MAIN_PART = /^(正课|正价课?|正式课?|购买|付费|常规课?|本金|数量|金额)(课时)?$/;
const OTHER_PART = /赠|已[用消上]/;
const UNIT_AFTER = /(单位)?([万千]?元|小时|分钟)$/;
const NOTE = /[([【]([^)\]】]*)[)\]】]/g;
const WORDING = /^q?\d+\s*[.、:)]|必填|选填|请(填写|输入|选择|问)|您的?|的|是?\?$/gi;

const keyOf = (heading: string): string =>
  halfWidth(heading)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

export { keyOf as headingKey };

export const isRowCounter = (text: string): boolean => /^(序号?|no\.?|#)$/i.test(text.trim());

export const namesChild = ({ group, text }: Heading): boolean =>
  CHILD.test(group + text) && !ADULT.test(group + text);

export function namesFamilyPhone({ group, text }: Heading): boolean {
  const whole = group + text;
  const isPhone =
    /电话|手机(?!型)|联系方式|phone|mobile/i.test(whole) && !ABOUT_A_PHONE.test(whole);
  return (
    (isPhone || (whole.endsWith('号码') && ADULT.test(whole) && !whole.includes('证'))) &&
    !OUTSIDER.test(whole)
  );
}

const isOnlyUnit = (text: string): boolean => namesUnit(keyOf(text).replace('单位', ''));

const claimsByDefinition = new WeakMap<SheetDefinition, Map<string, Claim>>();

function claimsOf(definition: SheetDefinition): Map<string, Claim> {
  let claims = claimsByDefinition.get(definition);
  if (claims) return claims;
  // Of two entries with one key, the later stays: a title, or else the first column's alias.
  const columns = definition.columns.toReversed();
  claims = new Map<string, Claim>([
    ...columns.flatMap((column) =>
      [...(column.aliases ?? []), column.input ?? column.title].map(
        (alias) => [keyOf(alias), { column, fit: Fit.alias }] as const,
      ),
    ),
    ...columns.map((column) => [keyOf(column.title), { column, fit: Fit.title }] as const),
  ]);
  claimsByDefinition.set(definition, claims);
  return claims;
}

/** What a heading says in brackets. */
export const notesOf = (heading: string): string[] =>
  Array.from(halfWidth(heading).matchAll(NOTE), ([, note = '']) => note);

/** Also gives columns that are only exported, so that they are not mistaken for unknown ones. */
export function columnFor(definition: SheetDefinition, heading: Heading): Claim | undefined {
  const isCounter =
    isRowCounter(heading.text) &&
    !definition.columns.some(({ aliases }) => aliases?.includes(heading.text));
  if (heading.text.length > LONGEST_HEADING || isCounter) return undefined;
  const claims = claimsOf(definition);
  const text = halfWidth(heading.text);
  const notes = notesOf(text).map((note) => note.replace(WORDING, ''));
  const [note, group] = [keyOf(notes.join('')), keyOf(heading.group.slice(0, LONGEST_HEADING))];
  // Without its number and its notes: `2、*手机号（必填）` is 手机号.
  const bare = keyOf(text.replace(NOTE, '').replace(WORDING, ''));

  const adult = ADULT.exec(note)?.[0] ?? ADULT.exec(group)?.[0];
  const joined = [group, note, adult].flatMap((word) => (word ? [word + bare, bare + word] : []));
  const compound = joined.map((key) => claims.get(key)).find(Boolean);
  if (compound) return compound;

  const whole = claims.get(keyOf(text));
  if (OTHER_PART.test(whole ? group : group + note) && !OTHER_PART.test(bare)) return undefined;
  if (group && !whole && (MAIN_PART.test(bare) || isOnlyUnit(text)))
    return columnFor(definition, { ...heading, text: heading.group, group: '' });
  const claim =
    whole ??
    claims.get(bare) ??
    claims.get(bare.replace(CHILD, '').replace(UNIT_AFTER, '')) ??
    bilingual(bare, claims);
  if (!claim) return undefined;
  // 姓名 under 家长 is not the child's, and neither is 您的姓名 in a survey.
  const isAdults = adult !== undefined || (claim.column.kind !== 'phone' && text.includes('您'));
  const saysWhose = CHILD.test(bare) || ADULT.test(bare);
  if (isAdults && !saysWhose && claim.column.kind !== 'text') return undefined;
  const isQualified = !whole && note !== '' && !saysWhose && !CHILD.test(note);
  return isQualified ? { ...claim, fit: Fit.guess } : claim;
}

/** 姓名 Name, where both halves agree. */
function bilingual(key: string, claims: Map<string, Claim>): Claim | undefined {
  const [chinese, english] = [/[a-z]/g, /[^a-z]/g].map((rest) => claims.get(key.replace(rest, '')));
  return chinese?.column === english?.column ? chinese : undefined;
}

/** The column that a cell would name if it were a heading. */
export const meaningOf = (definition: SheetDefinition, text = ''): SheetColumn | undefined =>
  columnFor(definition, { column: 0, text, group: '' })?.column;

/** Whether a row is the upper half of a heading, and not a title or a line such as 班主任 李老师. */
function isUpperHalf(above: string[], own: string[], spans: Merge[]): boolean {
  const [tops, texts] = [above.filter(Boolean), own.filter(Boolean)];
  if (tops.some((top) => /[:：]./.test(top))) return false;
  if (tops.every((top) => GROUP.test(top))) return true;
  const isSpanned = spans.length > 1 && !tops.some((top) => OUTSIDER.test(top));
  const fillsGap = above.some((top, column) => top && !own[column]);
  return tops.length > 1 && (fillsGap || isSpanned || new Set(texts).size < texts.length);
}

/** Whether a row only divides the headings above it, as 正课 and 赠课 do, or gives their units. */
export function isLowerHalf(own: string[], above: string[]): boolean {
  const filled = own.filter((cell) => cell.trim());
  if (own[above.findIndex(Boolean)]?.trim() || filled.some((cell) => /\d/.test(cell))) return false;
  const divides = above.some((top, at) => top && !above[at + 1] && own[at] && own[at + 1]);
  return divides || filled.every(isOnlyUnit);
}

/** Several cells, none of which is a number, a date or a phone. */
export const mayBeHeading = (cells: string[]): boolean =>
  !cells.some((cell) => /^[\s\d.,/:¥￥-]*\d[\s.]*$|\d{7}/.test(cell.slice(0, LONGEST_HEADING))) &&
  cells.filter((cell) => cell.trim()).length > 1;

export function headingsAt(grid: Grid, headerRow: number): Heading[] {
  const { merges, headings } = grid;
  if (headings) return headings.map((text, column) => ({ column, text, group: '' }));
  const [above = [], own = []] = [headerRow - 1, headerRow].map((wanted) =>
    cellsAt(grid, wanted)?.map((cell) => cell.trim()),
  );
  const spans = merges.filter(({ firstRow }) => firstRow === headerRow - 1);
  const upper = isUpperHalf(above, own, spans) ? above : [];
  let [group, lastColumn] = ['', 0];
  return Array.from({ length: Math.max(own.length, upper.length) }, (_unused, column) => {
    const [top = '', text = ''] = [upper[column], own[column]];
    // Where nothing is merged, as in a CSV file, a group runs on to the next one.
    if (top) {
      const span = spans.find(({ firstColumn }) => firstColumn === column);
      lastColumn = span?.lastColumn ?? (spans.length > 0 ? column : Infinity);
    }
    group = text && column <= lastColumn ? top || group : '';
    return { column, text: text || top, group };
  }).filter(({ text }) => text);
}
