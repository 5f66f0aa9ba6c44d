// A family's account, as far as the caller's campuses and data rules reach.
import { sql } from 'kysely';
import { sum } from '@shared/platform';
import { credit, describeSize } from '@shared/money';
import {
  exportHandlers,
  lookUp,
  paginate,
  rowsWith,
  sumAs,
  type Context,
  type Db,
  type Handlers,
  type Parsed,
  type Produced,
} from '@server/platform';
import { homeOf, requireStudent, visibleAmong } from '@server/students';
import { chargeView, orOwnName, unpaidView } from '../charges/view';
import { movement } from './balance';

async function childrenOf(db: Db, studentId: string): Promise<{ id: string; name: string }[]> {
  await requireStudent(db, studentId);
  return visibleAmong(db, (await homeOf(db, studentId)).children);
}

async function statement(
  input: Parsed<typeof credit.statement>,
  { db }: Context,
): Promise<Produced<typeof credit.statement>> {
  const { studentId, withSiblings } = input;
  const ids = withSiblings ? (await childrenOf(db, studentId)).map(({ id }) => id) : [studentId];
  const lines = db
    .selectFrom('posting')
    .innerJoin('department', 'department.id', 'posting.campusId')
    .innerJoin('account', 'account.id', 'posting.cashierId')
    .leftJoin('charge', 'charge.id', 'posting.chargeId')
    .leftJoin('class', 'class.id', 'charge.classId')
    .selectAll('posting')
    .select([
      'department.name as schoolName',
      lookUp('student', 'name', 'posting.studentId').as('studentName'),
      'account.realname as cashierName',
      'charge.serialNumber',
      orOwnName(sql`class.name`).as('className'),
    ])
    .where('posting.studentId', 'in', ids)
    // These are between campuses, and move nothing of the family's.
    .where('posting.kind', 'not in', ['lentIn', 'lentOut']);
  return paginate(db, lines, input);
}

export const statementHandlers: Omit<Handlers<typeof credit>, 'balances' | 'voidOpening'> = {
  statement,
  ...exportHandlers(credit, credit.statement, statement),

  async ofFamily({ studentId }, { db }) {
    const accounts = [];
    for (const { id, name } of await childrenOf(db, studentId)) {
      const charges = await chargeView(db)
        .where('charge.studentId', '=', id)
        .orderBy('charge.id')
        .execute();
      const { creditAmount } = await rowsWith(db, 'posting', { studentId: id })
        .select(sumAs('creditAmount', movement))
        .where('chargeId', 'is', null)
        .executeTakeFirstOrThrow();
      const unpaid = await unpaidView(db).where('unpaidLesson.studentId', '=', id).execute();
      accounts.push({
        id,
        name,
        left: charges
          .filter(({ leftSize }) => leftSize > 0)
          .map(
            ({ className, kind, leftSize, isShared }) =>
              `${className} ${describeSize(kind, leftSize)}${isShared ? '（家庭共用）' : ''}`,
          ),
        residueAmount: sum(charges.map(({ residueAmount }) => Math.max(0, residueAmount))),
        creditAmount,
        arrearsAmount: sum(charges.map(({ arrearsAmount }) => arrearsAmount)),
        unpaidLessons: unpaid.length,
      });
    }
    return accounts;
  },
};
