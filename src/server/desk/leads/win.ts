import { FAMILY_PHONES, phonesOf, updateRecord, type Context } from '@server/platform';
import { withOtherPhones } from '@server/students';
import { LEAD } from './view';

/** A child who has enrolled is nobody's to follow up, however the desk came to enter them. */
export async function winLeads(context: Context, studentId: string): Promise<void> {
  const db = context.unruled;
  const student = await db
    .selectFrom('student')
    .select(['id', 'name', ...FAMILY_PHONES])
    .where('id', '=', studentId)
    .executeTakeFirstOrThrow();
  const namesakes = await db
    .selectFrom('lead')
    .select(['id', ...FAMILY_PHONES])
    .where('name', '=', student.name)
    .where('studentId', 'is', null)
    .execute();
  const phones = (await withOtherPhones(db, [student])).flatMap(phonesOf);
  for (const lead of namesakes)
    if (phonesOf(lead).some((phone) => phones.includes(phone)))
      await updateRecord(context, LEAD, lead, { studentId, followUpDay: null });
}
