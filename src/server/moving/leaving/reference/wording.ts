// Stored values as a person reads them: yuan, labels for codes, and names for ids.
import { formatFen, groupedBy, labelOf, type Value } from '@shared/platform';
import {
  anyTable,
  idsIn,
  inBatches,
  line,
  type Context,
  type Detail,
  type Heading,
  type Stored,
  type StoredRow,
  type TableName,
} from '@server/platform';
import type { Layouts } from './layouts';

const GONE = '（已删除）';

/** For each table, what its rows are called. */
type Names = Map<TableName | undefined, Map<string, string>>;

const isBlank = (value: Stored): value is null | undefined | '' => (value ?? '') === '';

function wordsOf([{ isMoney, codes, of }, value]: Detail, names: Names): string {
  const text = String(value);
  if (isMoney) return formatFen(Number(value));
  if (codes)
    return text
      .split(',')
      .map((code) => labelOf(codes, code) || code)
      .join('、');
  if (!of) return text;
  return idsIn(text)
    .map((id) => names.get(of)?.get(id) ?? GONE)
    .join('、');
}

/** A cell is one value under its column's heading, or several under their own. */
function detailsIn(heading: Heading, value: Stored, row: StoredRow, context: Context): Detail[] {
  if (isBlank(value)) return [];
  const { details, parts } = heading;
  if (parts) return Object.entries(parts(String(value))).map(([label, text]) => line(label, text));
  if (!details) return [[heading, value]];
  return details(String(value), row, context.caller).flatMap(([inner, part]) =>
    detailsIn(inner, part, row, context),
  );
}

function cellOf(heading: Heading, details: Detail[], names: Names): Value {
  const [first] = details;
  if (!first) return null;
  if (heading.details ?? heading.parts)
    return details
      .map((detail) => [detail[0].label, wordsOf(detail, names)].filter(Boolean).join('：'))
      .join('\n');
  const [, value] = first;
  if (heading.isMoney) return Number(value) / 100;
  return typeof value === 'number' && !heading.codes ? value : wordsOf(first, names);
}

/** Only those that `details` mention are read, so that no table is ever held whole. */
async function namesIn(context: Context, layouts: Layouts, details: Detail[]): Promise<Names> {
  const names: Names = new Map();
  for (const [table, mentions] of groupedBy(details, ([{ of }]) => of)) {
    const layout = table && layouts.get(table);
    if (!layout) continue;
    const rows: StoredRow[] = await inBatches(
      mentions.flatMap(([, ids]) => idsIn(String(ids))),
      (ids) => anyTable(context.db).selectFrom(table).selectAll().where('id', 'in', ids).execute(),
    );
    const naming = [...layout.columns]
      .filter(([column]) => layout.knownBy.includes(column))
      .toSorted(([one], [other]) => layout.knownBy.indexOf(one) - layout.knownBy.indexOf(other));
    const cells = await readable(context, layouts, naming, rows);
    const nameAt = (at: number): string => (cells[at] ?? []).filter(Boolean).join(' ');
    names.set(table, new Map(rows.map(({ id }, at) => [String(id), nameAt(at) || String(id)])));
  }
  return names;
}

export async function readable(
  context: Context,
  layouts: Layouts,
  columns: readonly (readonly [column: string, heading: Heading])[],
  rows: readonly StoredRow[],
): Promise<Value[][]> {
  const cells = rows.map((row) =>
    columns.map(([column, heading]) => ({
      heading,
      details: detailsIn(heading, row[column], row, context),
    })),
  );
  const mentioned = cells.flat().flatMap(({ details }) => details);
  const names = await namesIn(context, layouts, mentioned);
  return cells.map((row) => row.map(({ heading, details }) => cellOf(heading, details, names)));
}
