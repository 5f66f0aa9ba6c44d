import { addDays, dayIn } from '@shared/platform';
import {
  describeDays,
  includesDay,
  type DaysOff,
  type Suspension,
  type suspensions,
} from '@shared/teaching';
import {
  deleteRecords,
  insertRecord,
  mapPage,
  paginate,
  Refusal,
  runHooks,
  updateRecord,
  type Context,
  type Db,
  type Handlers,
} from '@server/platform';
import { isEnrolledFor, staysOf, type Stay } from '../../attendance/coverage';
import { dropBookings } from '../../attendance/drop-bookings';
import { requirePlace } from '../../enrolments/leave';
import { classLessonView } from '../../scheduling/view';
import { requireSuspension, SUSPENSION, suspensionView, withState } from './view';

async function presentStay(db: Db, studentId: string, classId: string): Promise<Stay> {
  const stays = await staysOf(db, studentId);
  const stay = stays.find((one) => one.classId === classId && !one.leaveTime);
  if (!stay) throw new Refusal('该学员已不在这个班级，停课已随之结束');
  return stay;
}

/** The latest day with a called roll that the student would join or drop out of, were `before` to become `after`. */
async function lastRollUpset(
  db: Db,
  stay: Stay,
  [before, after]: [DaysOff | null, DaysOff | null],
): Promise<string | undefined> {
  const called = await classLessonView(db)
    .where('class.id', '=', stay.classId)
    .where('classLesson.rollCallTime', 'is not', null)
    .orderBy('classLesson.day', 'desc')
    .execute();
  const isOff = (days: DaysOff | null, day: string): boolean =>
    days !== null && includesDay(days, day);
  return called
    .filter((lesson) => isEnrolledFor(stay, lesson))
    .find(({ startDate }) => isOff(before, startDate) !== isOff(after, startDate))?.startDate;
}

/** One after another, so that there is never a doubt which of them 复课 ends. */
function requireAfterOthers(
  others: readonly DaysOff[],
  { firstDay }: DaysOff,
  today: string,
): void {
  const pending = others.find(({ lastDay }) => lastDay === null || lastDay >= today);
  if (pending) throw new Refusal(`该学员已办理停课（${describeDays(pending)}），请先复课或撤销`);
  const earlier = others.find(({ lastDay }) => lastDay !== null && lastDay >= firstDay);
  if (earlier)
    throw Refusal.at('firstDay', `停课日期须在上一次停课（${describeDays(earlier)}）之后`);
}

async function requireChangeable(context: Context, id: string): Promise<[Suspension, Stay]> {
  const suspension = await requireSuspension(context, id);
  return [suspension, await presentStay(context.db, suspension.studentId, suspension.clazzId)];
}

/** No suspension changes who belonged on a roll that has been called. */
export const suspensionHandlers: Handlers<typeof suspensions> = {
  async list(input, { db, today }) {
    let view = suspensionView(db);
    if (input.studentId) view = view.where('suspension.studentId', '=', input.studentId);
    if (input.classId) view = view.where('suspension.classId', '=', input.classId);
    return mapPage(await paginate(db, view, input), (row) => withState(row, today));
  },

  async add({ studentId, classId, firstDay, lastDay = null, reason, movesPacks }, context) {
    const { db, today } = context;
    const { id: enrolmentId, from } = await requirePlace(context, { studentId, classId }, '停课');
    const [stay, days] = [await presentStay(db, studentId, classId), { firstDay, lastDay }];
    requireAfterOthers(stay.suspensions, days, today);
    const enrolDay = dayIn(stay.createTime);
    if (firstDay < enrolDay) throw Refusal.at('firstDay', `停课日期不能早于报名日期 ${enrolDay}`);
    if (firstDay > from.startClassEndTime)
      throw Refusal.at('firstDay', `停课日期不能晚于结课日期 ${from.startClassEndTime}`);
    const called = await lastRollUpset(db, stay, [null, days]);
    if (called)
      throw Refusal.at('firstDay', `${called} 的课已经点名，停课最早从 ${addDays(called, 1)} 开始`);

    await dropBookings(context, stay, days);
    const place = { campusId: from.schoolId, enrolmentId, classId, studentId };
    const id = await insertRecord(context, 'suspension', { ...place, ...days, reason });
    const change = { ...place, reason, before: null, after: days, movesPacks };
    await runHooks('suspensionChanged', context, change);
    return requireSuspension(context, id);
  },

  async resume({ id, resumeDay, movesPacks }, context) {
    const [suspension, stay] = await requireChangeable(context, id);
    const { firstDay } = suspension;
    if (stay.suspensions.some((other) => other.firstDay > firstDay))
      throw new Refusal('这之后又办过停课，只能修改最近一次的复课日期');
    if (resumeDay <= firstDay)
      throw Refusal.at('resumeDay', `复课日期须晚于停课日期 ${firstDay}。如果不停课了，请撤销停课`);
    const days = { firstDay, lastDay: addDays(resumeDay, -1) };
    const called = await lastRollUpset(context.db, stay, [suspension, days]);
    if (called) {
      const advice =
        called < resumeDay ? '停课不能延长到这一天' : `最早 ${addDays(called, 1)} 复课`;
      throw Refusal.at('resumeDay', `${called} 的课已经点名，${advice}`);
    }

    await dropBookings(context, stay, days);
    await updateRecord(context, SUSPENSION, { id }, days);
    const change = {
      ...stay,
      reason: suspension.reason,
      before: suspension,
      after: days,
      movesPacks,
    };
    await runHooks('suspensionChanged', context, change);
    return requireSuspension(context, id);
  },

  async withdraw({ id, movesPacks }, context) {
    const [suspension, stay] = await requireChangeable(context, id);
    const called = await lastRollUpset(context.db, stay, [suspension, null]);
    if (called)
      throw new Refusal(
        `${called} 的课已按停课点过名，不能撤销。请办理复课；如果学员其实来上了课，请教务先撤销那次点名`,
      );
    await deleteRecords(context, SUSPENSION, [id]);
    const change = {
      ...stay,
      reason: suspension.reason,
      before: suspension,
      after: null,
      movesPacks,
    };
    await runHooks('suspensionChanged', context, change);
  },
};
