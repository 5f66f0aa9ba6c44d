import { sql } from 'kysely';
import { formatFen, type Fen } from '@shared/platform';
import type { credit } from '@shared/money';
import { paginate, Refusal, type Context, type Handlers } from '@server/platform';
import { requireStudent } from '@server/students';
import { creditOf, movement } from './balance';
import { carry, creditAccount, type Account } from './postings';

export async function spendCredit(
  context: Context,
  to: Account,
  amount: Fen,
  note: string,
): Promise<void> {
  if (amount === 0) return;
  const available = await creditOf(context.unruled, to.campusId, to.studentId);
  if (amount > available)
    throw Refusal.at('creditAmount', `该学员在本校区的余额只有 ${formatFen(available)} 元`);
  await carry(context, { from: creditAccount(to.campusId, to.studentId), to }, { amount, note });
}

export const creditHandlers: Handlers<typeof credit> = {
  async balances({ studentId }, { db, unruled }) {
    await requireStudent(db, studentId);
    const creditAmount = sql<Fen>`sum(${movement})`;
    return unruled
      .selectFrom('posting')
      .innerJoin('department', 'department.id', 'posting.campusId')
      .select([
        'department.id as schoolId',
        'department.name as schoolName',
        creditAmount.as('creditAmount'),
      ])
      .where('studentId', '=', studentId)
      .where('chargeId', 'is', null)
      .groupBy(['department.id', 'department.name'])
      .having(creditAmount, '>', 0)
      .orderBy('department.id')
      .execute();
  },

  statement(input, { db }) {
    const lines = db
      .selectFrom('posting')
      .innerJoin('department', 'department.id', 'posting.campusId')
      .innerJoin('account', 'account.id', 'posting.cashierId')
      .leftJoin('charge', 'charge.id', 'posting.chargeId')
      .leftJoin('class', 'class.id', 'charge.classId')
      .selectAll('posting')
      .select([
        'department.name as schoolName',
        'account.realname as cashierName',
        'charge.serialNumber',
        'class.name as className',
      ])
      .where('posting.studentId', '=', input.studentId);
    return paginate(db, lines, input);
  },
};
