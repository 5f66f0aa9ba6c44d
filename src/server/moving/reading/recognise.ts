// Works out what kind of sheet a table is, and remembers what the user says instead.
import { createHash } from 'node:crypto';
import {
  findHeader,
  headingsAt,
  Matching,
  matchRow,
  missingColumns,
  type Grid,
  type SheetColumn,
  type SheetDefinition,
} from '@shared/platform';
import { openingColumns } from '@shared/money';
import { SheetSettings, type SheetKind } from '@shared/moving';
import type { Context, Db, Tables } from '@server/platform';
import type { StoredSheet } from '../store';
import { readSheet, type Definitions } from './drafts';
import { listsEvents } from './versions';

interface Sign {
  /** In the name of the sheet or its file. */
  name: RegExp;
  /** Without such a name, one of these must be among its columns. */
  inputs?: readonly string[];
}

const inputsOf = (columns: readonly SheetColumn[]): string[] =>
  columns.flatMap(({ input }) => input ?? []);

/** Where two kinds fit equally, the earlier is taken. */
const SIGNS: Record<SheetKind, Sign> = {
  student: { name: /学[员生]|名[单册]|档案/ },
  balance: {
    name: /余额|课时|剩余|报读|课包|储值|欠费/,
    inputs: inputsOf(openingColumns).filter((input) => input !== 'standing'),
  },
  lead: {
    name: /意向|线索|潜在|潜客|咨询|商机/,
    inputs: ['recruitWay', 'interestLevel', 'nextFollowDate'],
  },
  staff: {
    name: /员工|教师|老师|职工|人员/,
    inputs: ['username', 'post', 'workNo', 'selectedroles'],
  },
  class: { name: /班级|课表/ },
  course: { name: /课程/ },
  product: { name: /商品|物品|价[目格]表/, inputs: [] },
  doorNote: { name: /接送|注意事项|过敏/, inputs: [] },
  guardian: { name: /其他家长|监护人/, inputs: [] },
  attachment: { name: /附件清单/, inputs: [] },
  room: { name: /教室/ },
  campus: { name: /校区|门店/ },
  pastAttendance: { name: /考勤|签到|点名|[上消]课记录|课消/ },
  pastPayment: { name: /[缴收交]费|流水|订单|收据/ },
};

const CLASS_NAME = /.班([(（].*)?$|^(周|星期)[一二三四五六日天]../;

const A_LOG =
  '像是一次课一行的流水，各行的余额不能相加，所以没有迁入。请另给一张每人只有最新余额的表';

/** A name counts for this many columns. */
const NAME_WEIGHT = 1.5;

const headingsOf = (grid: Grid, headerRow: number): [heading: string, column: number][] =>
  headingsAt(grid, headerRow).map(({ group, text, column }) => [group + text, column]);

const signatureOfSheet = (grid: Grid, headerRow: number): string =>
  createHash('sha256')
    .update(
      headingsOf(grid, headerRow)
        .map(([heading]) => heading)
        .join('\n'),
    )
    .digest('hex');

const pairsIn = ({ inputs }: Tables['sheetMemory']): [string, string][] =>
  JSON.parse(inputs) as [string, string][];

/** As a kind's headings have it, and then as the user has corrected any of these headings before. */
export function matchingAs(
  grid: Grid,
  kind: SheetKind,
  definition: SheetDefinition,
  memories: readonly Tables['sheetMemory'][],
  headerRow?: number,
): Matching {
  const found = findHeader(grid, definition);
  // With no heading that it knows, the first row is the likeliest to be one that the user has explained.
  const row = headerRow ?? (found.score > 0 ? undefined : grid.rows[0]?.number);
  const { matching } = row === undefined ? found : matchRow(grid, row, definition);
  const learnt = new Map(memories.filter((memory) => memory.kind === kind).flatMap(pairsIn));
  const inputAt = new Map(Object.entries(matching.columns).map(([input, at]) => [at, input]));
  for (const [heading, at] of headingsOf(grid, matching.headerRow)) {
    const input = learnt.get(heading);
    if (input === undefined) continue;
    for (const [other, taken] of inputAt) if (taken === input) inputAt.delete(other);
    if (input) inputAt.set(at, input);
    else inputAt.delete(at);
  }
  return {
    ...matching,
    columns: Object.fromEntries([...inputAt].map(([at, input]) => [input, at])),
  };
}

function fitOf(
  kind: SheetKind,
  matching: Matching,
  definition: SheetDefinition,
  names: string[],
): number {
  const { name, inputs } = SIGNS[kind];
  const { columns } = matching;
  if (missingColumns(matching, definition).length > 0) return 0;
  // The sheet's own name is the better witness.
  const telling = names.find((text) => Object.values(SIGNS).some((sign) => sign.name.test(text)));
  const isNamed = name.test(telling ?? '');
  const hasSign = inputs?.some((input) => input in columns) ?? true;
  if (!hasSign && (!isNamed || kind === 'balance')) return 0;
  // Whatever it is called, a roster with classes or figures must not be read as if it had none.
  const isWidened = kind === 'balance' && SIGNS.student.name.test(telling ?? '');
  return Object.keys(columns).length + (isNamed || isWidened ? NAME_WEIGHT : 0);
}

export function recognise(
  { grid, fileName }: Pick<StoredSheet, 'grid' | 'fileName'>,
  definitions: Definitions,
  memories: readonly Tables['sheetMemory'][],
): SheetSettings {
  const fits = (Object.keys(SIGNS) as SheetKind[])
    .map((kind) => {
      const matching = matchingAs(grid, kind, definitions[kind], memories);
      const signature = signatureOfSheet(grid, matching.headerRow);
      const isRemembered = memories.some((one) => one.headings === signature && one.kind === kind);
      const fit = fitOf(kind, matching, definitions[kind], [grid.name, fileName]);
      return { kind, matching, fit: isRemembered ? Infinity : fit };
    })
    .toSorted((one, other) => other.fit - one.fit);
  const [likeliest] = fits;
  const isLog =
    likeliest?.kind === 'balance' &&
    likeliest.fit < Infinity &&
    listsEvents(grid, likeliest.matching);
  const best = isLog ? fits.find((one) => one.fit > 0 && one.kind.startsWith('past')) : likeliest;
  if (isLog && !best)
    return { kind: null, matching: likeliest.matching, customColumns: [], whyLeftOut: A_LOG };
  const kind = best?.fit && !grid.isHidden ? best.kind : null;
  const matching = best?.matching ?? { sheet: grid.name, headerRow: 0, columns: {} };
  const read = { kind, matching, customColumns: [] };
  if ((kind !== 'balance' && kind !== 'student') || 'classId' in matching.columns) return read;
  // A class may be named by the sheet, or by a title over its children.
  const wide = {
    ...read,
    kind: 'balance' as const,
    matching: matchingAs(grid, 'balance', definitions.balance, memories),
  };
  const { draft } = readSheet({ id: '', fileName, grid, settings: wide }, definitions);
  if (draft?.source?.table.inputs.includes('classId')) return wide;
  return CLASS_NAME.test(grid.name) ? { ...wide, className: grid.name } : read;
}

export function memoriesOf(db: Db): Promise<Tables['sheetMemory'][]> {
  return db.selectFrom('sheetMemory').selectAll().orderBy('createTime').execute();
}

/** Keeps the kind, and each heading that is not read as it would be by itself. */
export async function rememberReading(
  { db, now }: Context,
  { grid, settings: { kind, matching } }: StoredSheet,
  definitions: Definitions,
): Promise<void> {
  if (!kind) return;
  const inputAt = ({ columns }: Matching, at: number): string =>
    Object.keys(columns).find((input) => columns[input] === at) ?? '';
  const unaided = matchingAs(grid, kind, definitions[kind], [], matching.headerRow);
  const corrected = headingsOf(grid, matching.headerRow)
    .filter(([, at]) => inputAt(matching, at) !== inputAt(unaided, at))
    .map(([heading, at]) => [heading, inputAt(matching, at)]);
  const memory = { kind, inputs: JSON.stringify(corrected), createTime: now };
  await db
    .insertInto('sheetMemory')
    .values({ ...memory, headings: signatureOfSheet(grid, matching.headerRow) })
    .onConflict((conflict) => conflict.column('headings').doUpdateSet(memory))
    .execute();
}

/** The campus that a sheet, or else its file, is named after. */
export const campusNamedIn = (...names: string[]): string | undefined =>
  names
    .map((name) => /\p{Script=Han}{2,8}?(校区|分校)/u.exec(name.replace(/^[\d\s]*[年月]/, ''))?.[0])
    .find((name) => name && !/[各全个按]|所有/.test(name));
