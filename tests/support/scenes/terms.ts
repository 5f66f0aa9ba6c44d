import type { Consequence } from '@shared/platform';
import { contract } from '@shared/boot';
import { startSchool } from './attendance';
import { saturdays } from './scheduling';

export const said = (found: Consequence[]) =>
  found.flatMap(({ title, affected }) => [title, ...affected.map(({ text }) => text)]);
export const accepting = (found: Consequence[]) => ({
  accepted: found.map(({ key }) => key).join(),
});

/** The school, with weekly terms that lie ahead. */
export async function startTerms() {
  const school = await startSchool();
  const { admin, desk1, userIds, addClass, addStudent, goToDay } = school;
  const { terms, enrolments, calendars } = contract;
  const [teacher1, teacher2] = [userIds.get('teacher1')!, userIds.get('teacher2')!];
  const lessonsOf = (classId: string) => admin.call(calendars.ofClass, { classId });
  const column = async (classId: string, field: 'teacherId' | 'lessonTitle') =>
    (await lessonsOf(classId)).map((lesson) => lesson[field]);

  /** Three Saturdays from 17 October, for an hour from `hour`. */
  async function addTerm(hour: number, fields: Parameters<typeof addClass>[0] = {}, pattern = {}) {
    goToDay(1, 7);
    const target = await addClass({ lessonCount: 3, ...fields });
    const times = { goCourseBeginTime: `${hour}:00`, goCourseEndTime: `${hour + 1}:00` };
    await admin.call(terms.generate, {
      ...saturdays,
      startDate: '2026-10-17',
      classId: target.id,
      ...times,
      ...pattern,
    });
    const ids = (await lessonsOf(target.id)).map(({ id }) => id);
    return { ...target, classId: target.id, lesson: (number: number) => ids[number - 1]! };
  }

  async function join(classId: string, seatId?: string) {
    const { id: studentId } = await addStudent();
    await desk1.call(enrolments.signUp, { studentId, classId, seatId });
    return studentId;
  }

  return { ...school, teacher1, teacher2, column, addTerm, join };
}
