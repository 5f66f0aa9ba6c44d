import { owners, type Db, type Tables } from '../../src/server/db/tables';

/** The tables in which any of the texts is to be found. */
export async function tablesHolding(db: Db, ...texts: string[]) {
  const found = [];
  for (const table of Object.keys(owners) as (keyof Tables)[]) {
    const rows = JSON.stringify(await db.selectFrom(table).selectAll().execute());
    if (texts.some((text) => rows.includes(text))) found.push(table);
  }
  return found;
}
