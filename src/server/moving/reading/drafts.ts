// From a move's stored sheets to rows of text, under the columns of their kinds.
import {
  cleanText,
  groupedBy,
  headingsAt,
  readDate,
  SheetError,
  tableOf,
  type SheetDefinition,
} from '@shared/platform';
import {
  customInput,
  customLimits,
  fitted,
  withCustomColumns,
  type CustomOwner,
  type CustomShape,
} from '@shared/students';
import { customOwnerOf, SHEET_KINDS, sheetDefinitions, type SheetKind } from '@shared/moving';
import type { Context } from '@server/platform';
import { customFieldsOf } from '@server/students';
import type { StoredSheet } from '../store';
import { Draft } from './draft';
import { untangleCells } from './untangle';

export type Definitions = Record<SheetKind, SheetDefinition>;

export interface ReadSheet {
  sheet: StoredSheet;
  draft?: Draft;
  /** Why it has no draft, though it has a kind. */
  problem?: string;
}

export type PlannedField = CustomShape & { owner: CustomOwner };

const MOST_CHOICES = 8;
const USES_OF_A_CHOICE = 5;

function plannedField(title: string, owner: PlannedField['owner'], cells: string[]): PlannedField {
  const values = cells.map(cleanText).filter(Boolean);
  const field = { owner, title, choices: [] };
  const areAll = (test: (value: string) => unknown): boolean =>
    values.length > 0 && values.every(test);
  // A code such as 007 is no number.
  if (areAll((value) => fitted(value, { ...field, kind: 'number' }) === value))
    return { ...field, kind: 'number' };
  if (areAll((value) => /^\d{4}\D/.test(value) && readDate(value)))
    return { ...field, kind: 'date' };
  const choices = [...new Set(values)].map((text) => ({ text }));
  const isChoice =
    choices.length > 1 &&
    choices.length <= Math.min(MOST_CHOICES, values.length / USES_OF_A_CHOICE) &&
    areAll((value) => /^.{1,20}$/.test(value));
  return isChoice ? { ...field, kind: 'choice', choices } : { ...field, kind: 'text' };
}

const customHeadingsOf = ({ grid, settings }: StoredSheet): { title: string; column: number }[] =>
  headingsAt(grid, settings.matching.headerRow)
    .filter(({ column }) => settings.customColumns.includes(column))
    .map(({ group, text, column }) => ({
      title: cleanText(group + text)
        .replace(/\s+/g, ' ')
        .slice(0, customLimits.title),
      column,
    }));

/** Those that the sheets ask for and that do not exist yet. */
export async function plannedFields(
  context: Context,
  sheets: readonly StoredSheet[],
): Promise<PlannedField[]> {
  const columns = sheets.flatMap((sheet) => {
    const {
      grid,
      settings: { kind, matching },
    } = sheet;
    const owner = kind && customOwnerOf[kind];
    const data = grid.rows.filter(({ number }) => number > matching.headerRow);
    return owner
      ? customHeadingsOf(sheet).map(({ title, column }) => ({
          owner,
          title,
          cells: data.map(({ cells }) => cells[column] ?? ''),
        }))
      : [];
  });
  const planned = [];
  for (const [, [first, ...others]] of groupedBy(columns, ({ owner, title }) => owner + title)) {
    if (
      !first ||
      (await customFieldsOf(context.db, first.owner)).some(({ title }) => title === first.title)
    )
      continue;
    planned.push(
      plannedField(
        first.title,
        first.owner,
        [first, ...others].flatMap(({ cells }) => cells),
      ),
    );
  }
  return planned;
}

export async function definitionsFor(
  context: Context,
  planned: readonly PlannedField[] = [],
): Promise<Definitions> {
  const definitions = { ...sheetDefinitions };
  for (const kind of SHEET_KINDS) {
    const owner = customOwnerOf[kind];
    if (!owner) continue;
    const fields = [
      ...(await customFieldsOf(context.db, owner)),
      ...planned.filter((one) => one.owner === owner),
    ];
    definitions[kind] = withCustomColumns(definitions[kind], fields);
  }
  return definitions;
}

export function readSheet(
  sheet: StoredSheet,
  definitions: Definitions,
  takenRows?: number[],
): ReadSheet {
  const { kind, matching, campus, className } = sheet.settings;
  if (!kind) return { sheet, problem: sheet.settings.whyLeftOut };
  const custom = customHeadingsOf(sheet).map(
    ({ title, column }) => [customInput(title), column] as const,
  );
  const columns = { ...matching.columns, ...Object.fromEntries(custom) };
  try {
    // Null has a row with no campus refused, and not filed under the one that the user is looking at.
    const schoolId = definitions[kind].asksForCampus || kind === 'room' ? null : undefined;
    const asked = { ...matching, columns, schoolId, ...(takenRows && { takenRows }) };
    const draft = new Draft(kind, definitions[kind], {
      sheet,
      table: tableOf(sheet.grid, asked, definitions[kind]),
    });
    for (const line of draft.lines) {
      line.fill(kind === 'staff' ? 'selecteddeparts' : 'schoolId', campus);
      line.fill('classId', className);
    }
    untangleCells(draft);
    return { sheet, draft };
  } catch (error) {
    if (error instanceof SheetError) return { sheet, problem: error.message };
    throw error;
  }
}
