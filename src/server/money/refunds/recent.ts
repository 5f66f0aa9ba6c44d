import { sql } from 'kysely';
import { addDays, type Fen } from '@shared/platform';
import { RECENT_REFUND_DAYS } from '@shared/money';
import {
  everyCampus,
  FAMILY_PHONES,
  phonesOf,
  rowsWith,
  sumAs,
  type Context,
} from '@server/platform';
import { withOtherPhones } from '@server/students';

/** To the student and to any child who shares a phone with them, at every campus. */
export async function refundedLately(context: Context, studentId: string): Promise<Fen> {
  const db = everyCampus(context.db);
  const student = await rowsWith(db, 'student', { id: studentId })
    .select(['id', ...FAMILY_PHONES])
    .executeTakeFirstOrThrow();
  const phones = (await withOtherPhones(db, [student])).flatMap(phonesOf);
  const family = db
    .selectFrom('student')
    .select('id')
    .where((eb) =>
      eb.or([
        eb('id', '=', studentId),
        ...FAMILY_PHONES.flatMap((column) => phones.map((phone) => eb(column, '=', phone))),
      ]),
    )
    .union(rowsWith(db, 'otherPhone', { phone: phones }).select('studentId as id'));
  const { amount } = await db
    .selectFrom('refund')
    .select(sumAs('amount', sql`"actualAmount"`))
    .where('studentId', 'in', family)
    .where('createTime', '>=', addDays(context.today, -RECENT_REFUND_DAYS))
    .executeTakeFirstOrThrow();
  return amount;
}
