import { randomBytes } from 'node:crypto';
import type { Db } from '@server/platform';

const name = 'setupCode';

/**
 * Printed at start; proves that whoever sets the server up from afar is its operator.
 * It is kept in the database, so that every process behind one address takes the same code.
 */
export async function setupCodeOf(db: Db): Promise<string> {
  const { value } = await db
    .insertInto('setting')
    .values({ name, value: JSON.stringify(randomBytes(6).toString('hex').toUpperCase()) })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ name }))
    .returning('value')
    .executeTakeFirstOrThrow();
  return JSON.parse(value) as string;
}
