import { sql, type RawBuilder } from 'kysely';
import { limits } from '@shared/platform';
import type { classMoves } from '@shared/desk';
import { authorise, can, paginate, Refusal, runHooks, type Handlers } from '@server/platform';
import { requireStudent } from '@server/students';
import {
  classView,
  foreseeJoining,
  hasPlace,
  leave,
  places,
  requireClass,
  requireOpen,
  requirePlace,
  requireRoom,
  takePlace,
} from '@server/teaching';
import { creditOf } from '@server/money';
import { carryAll, listLeftovers } from './carry-all';
import { moveMoney } from './money';
import { planMove } from './plan';

export const classMoveHandlers: Handlers<typeof classMoves> = {
  leftovers: listLeftovers,
  carryAll,

  async quit({ reason, ...wanted }, context) {
    await leave(context, await requirePlace(context, wanted), { leaveReason: reason });
  },

  async change({ id, studentId, oldClassId, classId, reason, ...money }, context) {
    if (money.charge) authorise(context.caller, 'charge:add');
    const place = await requirePlace(context, { id, studentId, classId: oldClassId });
    const target = await requireClass(context, classId);
    requireOpen(target);
    if (await hasPlace(context.db, classId, place.studentId))
      throw Refusal.at('classId', '该学员已在这个班级');
    await requireRoom(context, target, [place.studentId]);
    await foreseeJoining(context, {
      target,
      studentIds: [place.studentId],
      leavingId: place.from.id,
    });
    const nextEnrolmentId = await takePlace(context, target, place.studentId);
    await leave(context, place, { leaveReason: reason, nextEnrolmentId });
    await runHooks('classChanged', context, place.studentId, {
      fromId: place.from.id,
      toId: classId,
    });
    const next = { enrolmentId: nextEnrolmentId, studentId: place.studentId, target };
    const bookings = await moveMoney(context, place.from, next, money);
    const receiptIds = bookings.flatMap(({ receiptId }) => receiptId ?? []);
    const creditAmount = can(context.caller, 'student:charge')
      ? await creditOf(context.unruled, target.schoolId, place.studentId)
      : undefined;
    return {
      id: nextEnrolmentId,
      chargeId: bookings[0]?.chargeId ?? null,
      receiptId: receiptIds[0] ?? null,
      receiptIds,
      creditAmount,
    };
  },

  async previewChange({ studentId, oldClassId, classId }, context) {
    const { from } = await requirePlace(context, { studentId, classId: oldClassId });
    return planMove(context, from, { studentId, target: await requireClass(context, classId) });
  },

  async otherClasses({ studentId, className: keyword, oldClassId }, context) {
    const { db, today } = context;
    await requireStudent(db, studentId);
    const from = oldClassId ? await requireClass(context, oldClassId) : undefined;
    const unless = (column: string, value = ''): RawBuilder<number> =>
      sql`case when ${sql.ref(column)} = ${value} then 0 else 1 end`;
    // The same campus and course first, since that is where most students move to.
    return classView(context, { keyword })
      .where('class.endDate', '>=', today)
      .where('class.id', 'not in', places(db).select('classId').where('studentId', '=', studentId))
      .orderBy(unless('class.campusId', from?.schoolId))
      .orderBy(unless('class.courseId', from?.courseId))
      .orderBy('class.startDate')
      .orderBy('class.id')
      .limit(limits.selectOptions)
      .execute();
  },

  history(input, { db }) {
    let departures = db
      .selectFrom('enrolment')
      .innerJoin('student', 'student.id', 'enrolment.studentId')
      .innerJoin('class', 'class.id', 'enrolment.classId')
      .leftJoin('enrolment as next', 'next.id', 'enrolment.nextEnrolmentId')
      .leftJoin('class as nextClass', 'nextClass.id', 'next.classId')
      .leftJoin('account', 'account.username', 'enrolment.updateBy')
      .select([
        'enrolment.id',
        'enrolment.studentId',
        'enrolment.createTime as enrolTime',
        'enrolment.leaveReason as reason',
        'student.name as studentName',
        'class.id as clazzId',
        'class.name as className',
        'nextClass.id as newClazzId',
        'nextClass.name as newClassName',
        'account.realname as operatorName',
        sql<string>`enrolment."leaveTime"`.as('createTime'),
        sql<number>`case when enrolment."nextEnrolmentId" is null then 0 else 1 end`.as('isChange'),
      ])
      .where('enrolment.leaveTime', 'is not', null);
    if (input.studentId) departures = departures.where('enrolment.studentId', '=', input.studentId);
    if (input.classId) departures = departures.where('enrolment.classId', '=', input.classId);
    return paginate(db, departures, input);
  },
};
