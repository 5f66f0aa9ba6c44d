import { addDays } from '@shared/platform';
import { board, teacherHours, teacherLeave, USUAL_OPENINGS } from '@shared/planning';
import type { Stage } from '@server/platform';

/** At the first campus, one teacher is away for a day next week, and one does not come on Mondays. */
export async function addTeacherTimes({ admin, campuses: [campus], today }: Stage): Promise<void> {
  if (!campus) return;
  const week = await admin(board.week, { schoolId: campus.id, startDate: addDays(today, 7) });
  const lesson = week.lessons.findLast(({ teacherId }) => teacherId);
  if (lesson?.teacherId) {
    const { teacherId, startDate } = lesson;
    await admin(teacherLeave.add, { teacherId, startDate, reason: '外出培训' });
  }
  const teacherId = campus.teacherIds.find((id) => id !== lesson?.teacherId);
  const openings = USUAL_OPENINGS.filter(({ weekday }) => weekday > 1).map((one) => ({
    ...one,
    to: '21:00',
  }));
  if (teacherId) await admin(teacherHours.save, { teacherId, openings });
}
