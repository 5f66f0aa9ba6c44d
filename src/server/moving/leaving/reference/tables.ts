// A workbook for each table, so that nothing is left behind. No move reads them.
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { sql } from 'kysely';
import { tidyFileName, type SheetColumn } from '@shared/platform';
import { zipPlaces } from '@shared/moving';
import {
  anyTable,
  can,
  type Context,
  type Db,
  type Heading,
  type StoredRow,
} from '@server/platform';
import { Workbooks, type AddWorkbook } from '../workbooks';
import { layoutsIn, type Layout } from './layouts';
import { readable } from './wording';

const ROWS_A_READ = 1000;

async function* rowsOf(db: Db, { table, key, columns }: Layout): AsyncGenerator<StoredRow[]> {
  const worked = [...columns].flatMap(([name, { from }]) =>
    from ? from.as(`${name} as read`) : [],
  );
  const order = sql.join(key.map((column) => sql.id(column)));
  const all = anyTable(db).selectFrom(table).selectAll().select(worked).orderBy(order);
  for (let rest = all; ;) {
    const rows: StoredRow[] = await rest.limit(ROWS_A_READ).execute();
    yield rows;
    const last = rows[ROWS_A_READ - 1];
    if (!last) return;
    rest = all.where(sql<boolean>`(${order}) > (${sql.join(key.map((column) => last[column]))})`);
  }
}

/** A name is for people. After the names come the ids, by which a program can join the workbooks. */
function columnsOf({ columns }: Layout): [string, Heading][] {
  const all = [...columns];
  return [
    ...all.map(([name, heading]): [string, Heading] => [
      heading.from ? `${name} as read` : name,
      heading,
    ]),
    ...all
      .filter(([, { of }]) => of)
      .map(([name, { label }]): [string, Heading] => [name, { label: `${label}的记录号` }]),
  ];
}

const sheetColumnOf = ([field, { label, isMoney }]: [string, Heading]): SheetColumn => ({
  field,
  title: label,
  kind: isMoney ? 'money' : /(^day|Day|Date)$/.test(field) ? 'date' : 'text',
});

/** Gives what had to be left out, and why. `pause` throws if the user has cancelled. */
export async function addTables(
  context: Context,
  keep: AddWorkbook,
  pause: () => Promise<void>,
): Promise<string[]> {
  const layouts = await layoutsIn(context.db);
  const missing: string[] = [];
  for (const layout of layouts.values()) {
    const { folder, title, needs, unnamed, isKept = () => true } = layout;
    if (layout.reason) continue;
    if (!needs.every((right) => can(context.caller, right))) {
      missing.push(`${folder}/${title}：没有权限`);
      continue;
    }
    if (unnamed.length > 0) missing.push(`${folder}/${title}：${unnamed.join('、')} 没有列名`);
    const columns = columnsOf(layout);
    const sheet = { label: title, columns: columns.map(sheetColumnOf) };
    const path = `${zipPlaces.reference}全部记录/${folder}/${tidyFileName(title)}`;
    const books = new Workbooks(context, path, sheet, keep);
    for await (const rows of rowsOf(context.db, layout)) {
      await books.add(await readable(context, layouts, columns, rows.filter(isKept)));
      await pause();
      await letOthersRun();
    }
    await books.flush();
  }
  return missing;
}
