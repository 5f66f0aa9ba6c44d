import { sql } from 'kysely';
import type { Db } from '../tables';

/** Rows in a table, then rows for each value of an index's first column, first two, and so on. */
const OF_A_CHAIN = '1000000 20000 10';
const OF_A_PARTIAL_INDEX = '10000 200 10';

/**
 * SQLite takes any indexed value to have about ten rows, and so would find one student's charges
 * among all their campus's. These figures tell it better. They are fixed, not measured, so that a
 * query has the same plan in a test, in a new installation and in the middle of a large import.
 */
export async function describeCampuses(db: Db): Promise<void> {
  await sql`analyze sqlite_schema`.execute(db); // Makes the table.
  await sql`delete from sqlite_stat1`.execute(db);
  await sql`insert into sqlite_stat1
    select tbl_name, own.name, iif(own.sql like '% where %', ${OF_A_PARTIAL_INDEX}, ${OF_A_CHAIN})
    from sqlite_schema own, pragma_index_info(own.name) part
    where type = 'index' and seqno = 0 and part.name = 'campusId'`.execute(db);
  await sql`analyze sqlite_schema`.execute(db); // Reads it.
}
