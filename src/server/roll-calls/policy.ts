import { OrgCategory } from '@shared/contract/organisation';
import type { Db } from '../db/tables';
import type { Context } from '../http/handler';

const SETTING = 'absenceUsesLesson';

export async function absenceUsesLesson(db: Db): Promise<boolean> {
  const setting = await db
    .selectFrom('setting')
    .select('value')
    .where('name', '=', SETTING)
    .executeTakeFirst();
  return setting?.value !== 'false';
}

export async function setAbsenceUsesLesson({ db, changes }: Context, uses: boolean): Promise<void> {
  const before = { [SETTING]: Number(await absenceUsesLesson(db)) };
  const value = String(uses);
  await db
    .insertInto('setting')
    .values({ name: SETTING, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
  // The log needs a record to name, and the setting is head office's.
  const { id } = await db
    .selectFrom('department')
    .select('id')
    .where('category', '=', OrgCategory.headOffice)
    .executeTakeFirstOrThrow();
  const after = { [SETTING]: Number(uses) };
  changes.push({ table: 'department', id, campusId: undefined, before, after });
}
