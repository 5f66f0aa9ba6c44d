// Every table of every manifest, with a heading for each column that the database says it has.
import type { Permission } from '@shared/platform';
import {
  areas,
  exportOf,
  factsOf,
  isSecret,
  isWithheld,
  titleOf,
  withheld,
  wordFor,
  type ColumnExport,
  type Db,
  type Heading,
  type TableExport,
  type TableName,
} from '@server/platform';

export interface Layout {
  table: TableName;
  folder: string;
  title: string;
  needs: Permission[];
  columns: Map<string, Heading>;
  /** Nobody has said what these are, so they might be secrets, and stay behind. */
  unnamed: string[];
  key: string[];
  knownBy: string[];
  isKept?: TableExport['isKept'];
  /** Why it has no workbook. Other tables may still name its rows. */
  reason?: string;
}

export type Layouts = ReadonlyMap<TableName, Layout>;

/** Whom and where a row is about comes first, and its bookkeeping last. */
const FIRST = ['campusId', 'studentId'];
const LAST = ['createTime', 'createBy', 'updateTime', 'updateBy', 'id'];

const placeOf = (column: string): number =>
  FIRST.includes(column) ? FIRST.indexOf(column) - FIRST.length : LAST.indexOf(column) + 1;

function declaredFor(table: string, column: string, own: TableExport): ColumnExport | undefined {
  if (isSecret(column)) return withheld.secret;
  return (
    own.columns?.[column] ??
    wordFor(`${table}.${column}`) ??
    areas().find(({ exported }) => exported?.columns?.[column])?.exported?.columns?.[column] ??
    wordFor(column)
  );
}

export async function layoutsIn(db: Db): Promise<Layouts> {
  const stored = await db.introspection.getTables();
  const layouts = new Map<TableName, Layout>();
  for (const { tables, exported } of areas())
    for (const table of Object.keys(tables) as TableName[]) {
      const { named, shownTo } = factsOf(table);
      const declared = exportOf(table);
      const own: TableExport = isWithheld(declared) ? {} : declared;
      const all = stored.find(({ name }) => name === table)?.columns ?? [];
      const columns = new Map<string, Heading>();
      const unnamed: string[] = [];
      for (const { name } of all.toSorted(
        (one, other) => placeOf(one.name) - placeOf(other.name),
      )) {
        const column = declaredFor(table, name, own);
        if (!column) unnamed.push(name);
        else if (typeof column === 'string') columns.set(name, { label: column });
        else if (!isWithheld(column)) columns.set(name, column);
      }
      const required = all.flatMap(({ name, isNullable }) => (isNullable ? [] : name));
      layouts.set(table, {
        table,
        folder: exported?.folder ?? '其他',
        title: titleOf(table) ?? table,
        needs: [own.needs ?? exported?.needs, shownTo].flatMap((right) => right ?? []),
        columns,
        unnamed,
        key: own.key ?? (required.includes('id') ? ['id'] : required),
        knownBy: own.knownBy ?? (named ? [named[1]] : []),
        isKept: own.isKept,
        reason: isWithheld(declared) ? declared.reason : undefined,
      });
    }
  return layouts;
}
