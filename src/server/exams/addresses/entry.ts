import { insertRecord, rowsWith, type Context } from '@server/platform';

export const ADDRESS_COLUMNS = [
  'receiver',
  'phone',
  'province',
  'city',
  'district',
  'street',
  'postcode',
] as const;

/** The id of the campus's entry in the exam. A new one starts with the address that it last used. */
export async function enterCampus(
  context: Context,
  examId: string,
  campusId: string,
): Promise<string> {
  const entries = rowsWith(context.db, 'examCampus', { campusId });
  const entry = await entries.select('id').where('examId', '=', examId).executeTakeFirst();
  if (entry) return entry.id;

  const earlier = await entries
    .select(ADDRESS_COLUMNS)
    .where('receiver', 'is not', null)
    .orderBy('id', 'desc')
    .executeTakeFirst();
  return insertRecord(context, 'examCampus', {
    examId,
    campusId,
    ...earlier,
    source: earlier && 'earlier',
    praiseCount: 0,
    isAddedToMerit: 0,
  });
}
