import { sql, type AliasableExpression, type RawBuilder } from 'kysely';
import type { Mark } from '@shared/teaching';
import type { rollCalls, RollCallScope } from '@shared/desk';
import {
  can,
  countReferring,
  findRows,
  mapPage,
  nameMatches,
  paginate,
  rowsWith,
  type Handlers,
} from '@server/platform';
import { classLessonView, requireClassLesson, withClock } from '@server/teaching';
import { arrivalAmong } from './arrivals/presence';
import { payersShown } from './payers';
import { absenceUsesLesson, setAbsenceUsesLesson } from './policy';
import {
  requireCalledLesson,
  requireOwn,
  seatsOf,
  TEACHER_ID,
  visibleStudents,
  whyLocked,
  type Seat,
} from './roll';
import { saveRoll } from './save';
import { withdrawRoll } from './withdraw';

function inScope(scope: RollCallScope, today: string): RawBuilder<boolean> {
  const [day, calledAt] = [sql.ref('classLesson.day'), sql.ref('classLesson.rollCallTime')];
  if (scope === 'taken') return sql`${calledAt} is not null`;
  return scope === 'today'
    ? sql`${day} = ${today}`
    : sql`${day} < ${today} and ${calledAt} is null`;
}

function countOfMarks(marks: Mark[]): AliasableExpression<number> {
  const isMarked = sql<boolean>`attendance.mark in (${sql.join(marks)})`;
  return countReferring('attendance', 'classLessonId', 'classLesson.id', isMarked);
}

export const rollCallHandlers: Handlers<typeof rollCalls> = {
  async lessons(input, { db, caller, today }) {
    const scope = input.scope ?? 'today';
    let view = classLessonView(db)
      .select([
        countOfMarks(['present', 'late', 'makeUp']).as('attendedNumber'),
        countOfMarks(['leave']).as('leaveNumber'),
        countOfMarks(['absent']).as('absentNumber'),
      ])
      .where(inScope(scope, today))
      .where(nameMatches('class.name', input.keyword));
    if (!can(caller, 'rollCall:any')) view = view.where(TEACHER_ID, '=', caller.id);
    const byTime = { field: 'startDateTime', order: scope === 'today' ? 'asc' : 'desc' } as const;
    return mapPage(await paginate(db, view, { ...input, sort: input.sort ?? byTime }), withClock);
  },

  async get({ id }, context) {
    const { db } = context;
    const lesson = await requireCalledLesson(db, id);
    requireOwn(context, lesson);
    const seats = await seatsOf(db, lesson);
    const students = await visibleStudents(context, seats);
    const authorOf = ({ saved, absence }: Seat): string =>
      (saved ? lesson.calledBy : absence?.createBy) ?? '';
    const authors = await rowsWith(db, 'account', { username: seats.map(authorOf) })
      .select(['username', 'realname'])
      .execute();
    const payersOf = await payersShown(db, lesson, seats);
    const arrivals = await findRows(db, 'arrival', { classLessonId: id });
    const entries = students.flatMap(({ id: studentId, name: studentName, no: studentNo }) => {
      const seat = seats.find((one) => one.studentId === studentId);
      if (!seat) return [];
      const [isSaved, reason] = [Boolean(seat.saved), seat.absence?.reason ?? null];
      const changedBy =
        authors.find(({ username }) => username === authorOf(seat))?.realname ?? null;
      const { units = null, payerId = null, isBooked = false } = seat;
      return {
        ...seat,
        ...payersOf(seat),
        units,
        payerId,
        isBooked,
        studentName,
        studentNo,
        isSaved,
        reason,
        changedBy,
        arriveTime: arrivalAmong(arrivals, studentId)?.arriveTime ?? null,
      };
    });
    return {
      lesson: await requireClassLesson(db, id),
      unitsPerLesson: lesson.unitsPerLesson,
      version: lesson.version ?? 0,
      whyLocked: whyLocked(context, lesson, students.length < seats.length),
      entries: entries.toSorted((one, other) => Number(one.isGuest) - Number(other.isGuest)),
    };
  },

  save: saveRoll,
  withdraw: withdrawRoll,

  async policy(_input, { db, caller }) {
    const canChange = caller.isHeadOffice && can(caller, 'rollCall:any');
    return { absenceUsesLesson: await absenceUsesLesson(db), canChange };
  },

  async setPolicy(policy, context) {
    await setAbsenceUsesLesson(context, policy.absenceUsesLesson);
    return policy;
  },
};
