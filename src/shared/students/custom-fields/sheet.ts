import { pick } from 'es-toolkit';
import { z, type CellKind, type SheetColumn, type SheetDefinition } from '@shared/platform';
import type { CustomKind, CustomShape } from './contract';
import { CustomValue } from './values';

const PREFIX = 'custom:';

const cellKinds: Record<CustomKind, CellKind> = {
  text: 'text',
  number: 'count',
  date: 'date',
  choice: 'choice',
};

/** The input that a custom field's column fills. */
export const customInput = (title: string): `custom:${string}` => `${PREFIX}${title}`;

function columnOf({ title, kind, choices }: CustomShape): SheetColumn {
  const codes = Object.fromEntries(choices.map(({ text }) => [text, text]));
  return {
    field: 'custom',
    member: title,
    input: customInput(title),
    title,
    kind: cellKinds[kind],
    isRate: true,
    isChildsOwn: true,
    ...(kind === 'choice' && { codes }),
  };
}

/** The students' or the leads' sheet, with a column for each field after its own. */
export function withCustomColumns(
  sheet: SheetDefinition,
  fields: readonly CustomShape[],
): SheetDefinition {
  if (fields.length === 0) return sheet;
  return { ...sheet, isExtended: true, columns: [...sheet.columns, ...fields.map(columnOf)] };
}

const CustomCells = z
  .record(z.string(), CustomValue)
  .transform((cells) =>
    JSON.stringify(
      Object.fromEntries(
        Object.entries(cells).map(([input, value]) => [input.slice(PREFIX.length), value]),
      ),
    ),
  );

/** Makes a form's schema read a row of such a sheet. */
export function withCustomCells<Fields extends z.ZodObject>(
  fields: Fields,
): z.ZodType<z.output<Fields>> {
  const gathered = (row: Record<string, unknown>): object => {
    const inputs = Object.keys(row).filter((input) => input.startsWith(PREFIX));
    return inputs.length > 0 ? { ...row, custom: pick(row, inputs) } : row;
  };
  // zod cannot follow `extend` through a generic shape. Either `custom` is read as JSON by title.
  return z.preprocess(gathered, fields.extend({ custom: CustomCells.optional() })) as never;
}
