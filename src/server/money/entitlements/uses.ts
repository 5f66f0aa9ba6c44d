import { sql } from 'kysely';
import { entitlements } from '@shared/money';
import {
  EVERY_ROW,
  everyCampus,
  lookUp,
  paginate,
  type Context,
  type Parsed,
  type Produced,
} from '@server/platform';
import { requireStudent } from '@server/students';
import { requireCharge } from '../charges/view';
import { inUnits } from '../ledger/balance';
import { ofVisibleCharges } from '../ledger/figures';

/** A charge's lessons wherever they were taken, or a child's at the caller's campuses, whatever paid. */
export async function listUses(
  input: Parsed<typeof entitlements.uses>,
  { db }: Context,
): Promise<Produced<typeof entitlements.uses>> {
  const { chargeId, studentId } = input;
  await (chargeId ? requireCharge(db, chargeId) : requireStudent(db, studentId ?? ''));
  const handle = chargeId ? everyCampus(db) : db;
  const kind = lookUp('charge', 'kind', 'lessonUse.chargeId');
  // What a child studies at another campus is that campus's to know.
  const inReach = db.selectFrom('class').select('id');
  const view = handle
    .selectFrom('lessonUse')
    .select(['id', 'createTime', 'studentId', 'number', 'amount'])
    .select([
      kind.as('kind'),
      lookUp('charge', 'name', 'lessonUse.chargeId').as('chargeName'),
      lookUp('student', 'name', 'lessonUse.studentId').as('studentName'),
      lookUp('department', 'name', 'lessonUse.campusId').as('schoolName'),
      lookUp('classLesson', 'day', 'lessonUse.classLessonId').as('lessonDate'),
      sql<string>`case when "classId" in ${inReach}
        then ${lookUp('class', 'name', 'lessonUse.classId')} else '其他班级' end`.as('className'),
      inUnits(sql`size`, kind).as('lessonNumber'),
      sql<number>`1 - turn % 2`.as('isReversal'),
    ])
    .where('classId', 'is not', null)
    .where(chargeId ? 'chargeId' : 'studentId', '=', chargeId ?? studentId ?? '')
    .where(chargeId ? EVERY_ROW : ofVisibleCharges(db));
  return paginate(handle, view, input);
}
