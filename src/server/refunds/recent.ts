import { sql } from 'kysely';
import type { Fen } from '@shared/rules/money';
import { RECENT_REFUND_DAYS } from '@shared/rules/refund';
import { addDays } from '@shared/time';
import { sumAs } from '../db/aggregates';
import { everyCampus } from '../db/campus-scope';
import type { Context } from '../http/handler';
import { FAMILY_PHONES, phonesOf } from '../privacy/phone-search';
import { withOtherPhones } from '../students/other-phones';

/** To the student and to any child who shares a phone with them, at every campus. */
export async function refundedLately(context: Context, studentId: string): Promise<Fen> {
  const db = everyCampus(context.db);
  const student = await db
    .selectFrom('student')
    .select(['id', ...FAMILY_PHONES])
    .where('id', '=', studentId)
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
    .union(
      db
        .selectFrom('otherPhone')
        .select('studentId as id')
        .where('phone', 'in', ['', ...phones]),
    );
  const { amount } = await db
    .selectFrom('refund')
    .select(sumAs('amount', sql`"actualAmount"`))
    .where('studentId', 'in', family)
    .where('createTime', '>=', addDays(context.today, -RECENT_REFUND_DAYS))
    .executeTakeFirstOrThrow();
  return amount;
}
