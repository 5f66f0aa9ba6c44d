import type { Database } from '../database';
import { personKeys } from '@shared/node/name-keys';

const DONE = { name: 'nameKeys', value: '"every reading"' };
const BATCH = 1000;

/** Schema 23 kept one reading of each name, and a migration cannot work out the others. */
export async function respellNames({ db: root, transact }: Database): Promise<void> {
  if (await root.selectFrom('setting').selectAll().where('name', '=', DONE.name).executeTakeFirst())
    return;
  for (const [table, column] of [
    ['student', 'name'],
    ['lead', 'name'],
    ['account', 'realname'],
  ] as const) {
    const people = await root
      .selectFrom(table)
      .select(['id', 'pinyin', `${column} as name`])
      .execute();
    const changed = people
      .map(({ name, ...person }) => ({ ...person, keys: personKeys(name) }))
      .filter(({ pinyin, keys }) => pinyin !== keys.pinyin);
    for (let at = 0; at < changed.length; at += BATCH)
      await transact(async (db) => {
        for (const { id, pinyin, keys } of changed.slice(at, at + BATCH))
          await db
            .updateTable(table)
            .set(keys)
            .where((eb) => eb.and({ id, pinyin }))
            .execute();
      });
  }
  await root
    .insertInto('setting')
    .values(DONE)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
