import { sql, type RawBuilder } from 'kysely';
import type { classMoves } from '@shared/contract/class-moves';
import { ClassState } from '@shared/labels';
import { limits } from '@shared/limits';
import { dropBookings } from '../attendance/drop-bookings';
import { classView, requireClass, type ClassRow } from '../classes/view';
import { paginate } from '../db/paginate';
import { hasPlace, places, requireOpen, requireRoom, takePlace } from '../enrolments/places';
import type { Context, Handlers } from '../http/handler';
import { updateRecord } from '../records/writes';
import { Refusal } from '../refusal';
import { seatStudent } from '../seats/seating';
import { requireStudent } from '../students/view';

const ENROLMENT = { table: 'enrolment', label: '报名记录' } as const;

interface Place {
  id: string;
  studentId: string;
  from: ClassRow;
}

async function requirePlace(
  context: Context,
  wanted: Partial<Record<'id' | 'studentId' | 'classId', string | null>>,
): Promise<Place> {
  const held = places(context.db).select(['id', 'studentId', 'classId']);
  const place = await (
    wanted.id
      ? held.where('id', '=', wanted.id)
      : held
          .where('studentId', '=', wanted.studentId ?? '')
          .where('classId', '=', wanted.classId ?? '')
  ).executeTakeFirst();
  if (!place) throw new Refusal('该学员不在这个班级，可能刚刚已经退班或转班');
  await requireStudent(context.db, place.studentId);
  const from = await requireClass(context, place.classId);
  if (from.classState === ClassState.finished)
    throw new Refusal(`“${from.className}”已结课，不必退班或转班`);
  return { ...place, from };
}

/** The enrolment stays, with its charges and its attendance; only the place is given up. */
async function leave(
  context: Context,
  place: Place,
  how: { leaveReason?: string | null; nextEnrolmentId?: string },
): Promise<void> {
  await dropBookings(context, { classId: place.from.id, studentId: place.studentId });
  await seatStudent(context, place.from, place, null);
  await updateRecord(context, ENROLMENT, place, { leaveTime: context.now, seatId: null, ...how });
}

export const classMoveHandlers: Handlers<typeof classMoves> = {
  async quit({ reason, ...wanted }, context) {
    await leave(context, await requirePlace(context, wanted), { leaveReason: reason });
    return null;
  },

  async change({ id, studentId, oldClassId, classId, reason }, context) {
    const place = await requirePlace(context, { id, studentId, classId: oldClassId });
    const target = await requireClass(context, classId);
    requireOpen(target);
    if (await hasPlace(context.db, classId, place.studentId))
      throw Refusal.at('classId', '该学员已在这个班级');
    requireRoom(target, 1);
    const nextEnrolmentId = await takePlace(context, target, place.studentId);
    await leave(context, place, { leaveReason: reason, nextEnrolmentId });
    return { id: nextEnrolmentId };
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
