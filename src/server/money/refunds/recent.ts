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
import { familyOf, withOtherPhones } from '@server/students';
import { moneyRulesOf } from '../money-rules/handlers';

/** To the family, and to any child who shares a phone with the student, at every campus. */
async function refundedLately(context: Context, studentId: string): Promise<Fen> {
  const db = everyCampus(context.db);
  const student = await rowsWith(db, 'student', { id: studentId })
    .select(['id', ...FAMILY_PHONES])
    .executeTakeFirstOrThrow();
  const phones = (await withOtherPhones(db, [student])).flatMap(phonesOf);
  const siblingIds = await familyOf(db, studentId);
  const family = db
    .selectFrom('student')
    .select('id')
    .where((eb) =>
      eb.or([
        eb('id', 'in', siblingIds),
        ...FAMILY_PHONES.flatMap((column) => phones.map((phone) => eb(column, '=', phone))),
      ]),
    )
    .union(rowsWith(db, 'otherPhone', { phone: phones }).select('studentId as id'));
  const { amount } = await db
    .selectFrom('refund')
    .select(sumAs('amount', sql`"actualAmount"`))
    .where('studentId', 'in', family)
    .where('voidReason', 'is', null)
    .where('createTime', '>=', addDays(context.today, -RECENT_REFUND_DAYS))
    .executeTakeFirstOrThrow();
  return amount;
}

/** Whether a refund, with the family's others of late, passes the line above which it needs approval. */
export async function weighRefund(
  context: Context,
  studentId: string,
  amount: Fen,
): Promise<{ recentAmount: Fen; isLarge: boolean }> {
  const { approvalAbove } = await moneyRulesOf(context.db);
  const recentAmount = await refundedLately(context, studentId);
  return { recentAmount, isLarge: amount > 0 && recentAmount + amount > approvalAbove };
}
