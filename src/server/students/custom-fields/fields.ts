import type { CustomField, CustomOwner } from '@shared/students';
import { remembered, rowsWith, type Context, type Db, type Tables } from '@server/platform';

export const fieldOf = (row: Tables['customField']): CustomField => ({
  ...row,
  choices: JSON.parse(row.choices) as CustomField['choices'],
});

/** In their order. */
export async function customFieldsOf(db: Db, owner: CustomOwner): Promise<CustomField[]> {
  const rows = rowsWith(db, 'customField', { owner }).selectAll().orderBy('place').orderBy('id');
  return (await rows.execute()).map(fieldOf);
}

/** Read once for all the rows of an import. */
export function fieldTitled(
  context: Context,
  owner: CustomOwner,
  title: string,
): Promise<CustomField | undefined> {
  return remembered(context, `customField ${owner} ${title}`, async () =>
    (await customFieldsOf(context.db, owner)).find((field) => field.title === title),
  );
}
