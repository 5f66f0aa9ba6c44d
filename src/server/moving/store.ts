// A move and its sheets, as they are kept between sittings.
import { z, type Grid } from '@shared/platform';
import { SheetSettings } from '@shared/moving';
import {
  insertRecord,
  Refusal,
  requireRow,
  rowsWith,
  updateRows,
  type Context,
  type Db,
  type Tables,
} from '@server/platform';

export const MOVE = { table: 'moveIn', label: '迁入' } as const;

/** Among the answers about names, whose keys all have a space. */
export const SIBLINGS_ANSWER = 'siblings';

const Answers = z.object({
  /** By `subject name`: what an unknown name stands for. */
  names: z.array(z.tuple([z.string(), z.string()])).default([]),
  /** By `rowKey input`: what was typed over a cell of a record that is to be created. */
  cells: z.array(z.tuple([z.string(), z.string()])).default([]),
});

export type Answers = Record<keyof z.output<typeof Answers>, Map<string, string>>;

export interface StoredSheet {
  id: string;
  fileName: string;
  grid: Grid;
  settings: SheetSettings;
}

export function requireMove({ db }: Context, id: string): Promise<Tables['moveIn']> {
  return requireRow(db, db.selectFrom('moveIn').selectAll(), id, MOVE.label);
}

export async function requireOpenMove(context: Context, id: string): Promise<Tables['moveIn']> {
  const move = await requireMove(context, id);
  if (move.endTime) throw new Refusal('这次迁入已经结束');
  return move;
}

export async function openMove(context: Context): Promise<string> {
  const open = context.db.selectFrom('moveIn').select('id').where('endTime', 'is', null);
  return (await open.executeTakeFirst())?.id ?? insertRecord(context, 'moveIn', { answers: '{}' });
}

export function answersOf(move: Tables['moveIn']): Answers {
  const { names, cells } = Answers.parse(JSON.parse(move.answers));
  return { names: new Map(names), cells: new Map(cells) };
}

export async function saveAnswer(
  context: Context,
  id: string,
  kind: keyof Answers,
  [key, answer]: [string, string],
): Promise<void> {
  const known = answersOf(await requireOpenMove(context, id));
  known[kind].set(key, answer);
  const answers = JSON.stringify({ names: [...known.names], cells: [...known.cells] });
  await updateRows(context.db, 'moveIn', { id }, { answers });
}

/** JSON would turn an absent cell into null. */
export const gridText = (grid: Grid): string =>
  JSON.stringify({
    ...grid,
    rows: grid.rows.map((row) => ({
      ...row,
      cells: Array.from(row.cells, (cell?: string) => cell ?? ''),
    })),
  });

const parsed = ({ id, fileName, grid, settings }: Tables['moveInSheet']): StoredSheet => ({
  id,
  fileName,
  grid: JSON.parse(grid) as Grid,
  settings: SheetSettings.parse(JSON.parse(settings)),
});

export async function sheetsOf(db: Db, moveInId: string): Promise<StoredSheet[]> {
  const stored = rowsWith(db, 'moveInSheet', { moveInId }).selectAll().orderBy('id');
  return (await stored.execute()).map(parsed);
}

export async function requireSheet({ db }: Context, id: string): Promise<StoredSheet> {
  return parsed(await requireRow(db, db.selectFrom('moveInSheet').selectAll(), id, '工作表'));
}
