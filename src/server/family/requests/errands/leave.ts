import { addDays } from '@shared/platform';
import { leave, type ClassLesson } from '@shared/teaching';
import type { Wishes } from '@shared/family';
import { Refusal, requireRow } from '@server/platform';
import {
  absencesOf,
  dueLessonsOf,
  isAway,
  leaveHandlers,
  requireClassLesson,
  type AbsenceRow,
} from '@server/teaching';
import { termsAt } from './cost';
import { describeLesson, whyLate, type Asking, type Errand, type Plan } from './errand';

/** A class is a term, unless it runs on for longer than this, as one-to-one lessons do. */
const LONGEST_TERM_DAYS = 183;

export const planAt = (
  lesson: ClassLesson,
): Pick<Plan, 'campusId' | 'classId' | 'lesson' | 'summary'> => ({
  campusId: lesson.schoolId,
  classId: lesson.clazzId,
  lesson,
  summary: describeLesson(lesson),
});

export const requireOwnAbsence = ({ db, child }: Asking, id: string): Promise<AbsenceRow> =>
  requireRow(db, absencesOf(db, child.id), id, '请假记录');

export const mayCancelLeave = (absence: AbsenceRow, today: string): boolean =>
  !absence.rollCallTime && absence.leaveDate >= today && absence.state !== 'madeUp';

async function leavesTaken({ db, child }: Asking, lesson: ClassLesson): Promise<number> {
  const absences = await absencesOf(db, child.id)
    .where('class.id', '=', lesson.clazzId)
    .where('absence.day', '>', addDays(lesson.startDate, -LONGEST_TERM_DAYS))
    .execute();
  return absences.filter((absence) => absence.kind === 'leave' && isAway(absence)).length;
}

export const takeLeave: Errand<Wishes['takeLeave']> = {
  access: leave.add.access,
  service: 'familyLeave',

  async examine({ lessonId }, asking) {
    const { db, child, today, rules } = asking;
    const lesson = (await dueLessonsOf(db, child.id)).find(({ id }) => id === lessonId);
    if (!lesson) throw Refusal.missing('课节');
    if (lesson.mark === 'leave') throw new Refusal('这节课已经请过假了');
    if (lesson.mark === 'makeUp') throw new Refusal('这是约好的补课，不来上请取消补课');
    if (lesson.mark ?? lesson.rollCallTime ?? lesson.startDate < today)
      throw new Refusal('这节课已经上过或点过名，有疑问请联系前台');

    const [taken, cap] = [await leavesTaken(asking, lesson), rules.familyLeaveCap];
    const whyDesk =
      whyLate(asking, lesson) ||
      (taken >= cap && `本期请假已有 ${taken} 次，超过 ${cap} 次须前台同意`);
    const { cost, isChargedAs } = await termsAt(asking, lessonId);
    const isCharged = isChargedAs('leave');
    const mayWait = Boolean(whyDesk) || rules.familyLeave === 'desk';
    return {
      ...planAt(lesson),
      matter: `leave:${lessonId}`,
      whyDesk,
      effects: [
        isCharged ? `这门课按整期收费，请假也${cost}；补课不再另扣` : '请假的这节课不扣课时',
        !isCharged && mayWait && isChargedAs('absent') && `前台没有同意而缺课的，仍会${cost}`,
        `这是本期第 ${taken + 1} 次请假`,
      ],
    };
  },

  async perform({ studentId, lessonId, note: reason }, context) {
    const { startDate: leaveDate, clazzId: classId } = await requireClassLesson(
      context.db,
      lessonId,
    );
    if (leaveDate < context.today) throw new Refusal('这节课已经过去，请在点名里记为请假');
    return leaveHandlers.add({ studentId, classId, lessonId, leaveDate, reason }, context);
  },
};

export const cancelLeave: Errand<Wishes['cancelLeave']> = {
  access: leave.cancel.access,
  service: 'familyLeave',

  async examine({ absenceId }, asking) {
    const absence = await requireOwnAbsence(asking, absenceId);
    if (!isAway(absence) || !mayCancelLeave(absence, asking.today))
      throw new Refusal('这节课已经上过、补过或改期，不用销假');
    const { cost } = await termsAt(asking, absence.lessonId);
    return {
      ...planAt(await requireClassLesson(asking.db, absence.lessonId)),
      matter: `leave:${absence.lessonId}`,
      absenceId,
      effects: [`照常上课，${cost}`, absence.state === 'booked' && '为它约的补课会一并取消'],
    };
  },

  perform: ({ absenceId: id }, context) => leaveHandlers.cancel({ id }, context),
};
