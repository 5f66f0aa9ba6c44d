import { FAMILY_PHONES, phonesOf, rowsWith, updateRecord, type Context } from '@server/platform';
import { withOtherPhones } from '@server/students';
import { LEAD } from './view';

/** A child who has enrolled is nobody's to follow up, however the desk came to enter them. */
export async function winLeads(context: Context, studentId: string): Promise<void> {
  const db = context.unruled;
  const student = await rowsWith(db, 'student', { id: studentId })
    .select(['id', 'name', ...FAMILY_PHONES])
    .executeTakeFirstOrThrow();
  const namesakes = await rowsWith(db, 'lead', { name: student.name })
    .select(['id', ...FAMILY_PHONES])
    .where('studentId', 'is', null)
    .execute();
  const phones = (await withOtherPhones(db, [student])).flatMap(phonesOf);
  for (const lead of namesakes)
    if (phonesOf(lead).some((phone) => phones.includes(phone)))
      await updateRecord(context, LEAD, lead, { studentId, followUpDay: null });
}
