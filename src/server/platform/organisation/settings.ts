import { OrgCategory } from '@shared/platform';
import type { Context } from '../calls/handler';
import type { Db } from '../db/tables';

type Value = string | number | boolean;

/** Head office's rules for every campus. Each is stored as JSON once it has been changed. */
export async function readSettings<Settings extends Record<string, Value>>(
  db: Db,
  defaults: Settings,
): Promise<Settings> {
  const stored = await db
    .selectFrom('setting')
    .selectAll()
    .where('name', 'in', Object.keys(defaults))
    .execute();
  const changed = stored.map(({ name, value }) => [name, JSON.parse(value) as Value] as const);
  return { ...defaults, ...Object.fromEntries(changed) };
}

const logged = (value: Value | undefined): unknown =>
  typeof value === 'boolean' ? Number(value) : value;

export async function writeSettings<Settings extends Record<string, Value>>(
  context: Context,
  defaults: Settings,
  wanted: Partial<NoInfer<Settings>>,
): Promise<Settings> {
  const { db } = context;
  const old = await readSettings(db, defaults);
  const names = Object.keys(defaults).filter((name) => (wanted[name] ?? old[name]) !== old[name]);
  for (const name of names) {
    const value = JSON.stringify(wanted[name]);
    await db
      .insertInto('setting')
      .values({ name, value })
      .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
      .execute();
  }
  const only = (all: Partial<Settings>): Record<string, unknown> =>
    Object.fromEntries(names.map((name) => [name, logged(all[name])]));
  await logSettings(context, only(old), only(wanted));
  return readSettings(db, defaults);
}

/** The log needs a record to name, and the settings are head office's. */
export async function logSettings(
  { db, changes }: Context,
  before: Record<string, unknown>,
  after: Record<string, unknown>,
): Promise<void> {
  const { id } = await db
    .selectFrom('department')
    .select('id')
    .where('category', '=', OrgCategory.headOffice)
    .executeTakeFirstOrThrow();
  changes.push({ table: 'department', id, campusId: undefined, before, after });
}
