import { addDays, startOfDay, type InputOf } from '@shared/platform';
import type { Mark } from '@shared/teaching';
import { contract } from '@shared/boot';
import { START_MS, startWorld } from '../servers/world';

type Order = Partial<NonNullable<InputOf<typeof contract.enrolments.signUp>['charge']>>;

/** A world whose classes meet daily at 09:00 from the day it starts, taught by teacher1. */
export async function startSchool() {
  const world = await startWorld();
  const { admin, desk1, db, clock, userIds } = world;
  // Tests travel further than a login lasts.
  const [teacher, academic] = [await world.as('teacher1'), await world.as('jiaowu1')];
  await db.updateTable('session').set({ expireTime: '2099-01-01 00:00:00' }).execute();

  const dayOf = (number: number) => addDays('2026-09-05', number - 1);
  const goToDay = (number: number, hour = 10) =>
    void (clock.now = startOfDay(dayOf(number)) + hour * 3_600_000);

  /** Also winds the clock back to before its first lesson. */
  async function openClass(
    fields: Parameters<typeof world.addClass>[0] = {},
    { lessons = 6, beginTime = '09:00' } = {},
  ) {
    clock.now = START_MS;
    const target = await world.addClass({ teacherId: userIds.get('teacher1'), ...fields });
    const classId = target.id;
    const lessonIds: string[] = [];
    for (let number = 1; number <= lessons; number++)
      lessonIds.push(await world.addLesson(target, number, dayOf(number), { beginTime }));
    const lesson = (number: number) => lessonIds[number - 1]!;

    const pay = (studentId: string, order: Order = {}) =>
      desk1.call(contract.enrolments.signUp, {
        studentId,
        classId,
        renew: true,
        charge: {
          chargeMode: 0,
          lessonNumber: 12,
          practicalAmount: 0,
          payMethod: 'cash',
          discountReason: '优惠',
          ...order,
        },
      });

    /** `null` takes a place without a charge. */
    async function join(order: Order | null = {}) {
      const { id: studentId } = await world.addStudent();
      await (order
        ? pay(studentId, order)
        : desk1.call(contract.enrolments.signUp, { studentId, classId }));
      return studentId;
    }

    /** Calls or corrects the roll, moving on to the lesson's day if that is still to come. */
    async function call(number: number, marks: Record<string, Mark> = {}) {
      if (clock.now < startOfDay(dayOf(number))) goToDay(number);
      const { version } = await academic.call(contract.rollCalls.get, { id: lesson(number) });
      return academic.call(contract.rollCalls.save, {
        id: lesson(number),
        version,
        marks: Object.entries(marks).map(([studentId, mark]) => ({ studentId, mark })),
      });
    }

    const askLeave = (studentId: string, number: number, reason?: string) =>
      desk1.call(contract.leave.add, {
        studentId,
        lessonId: lesson(number),
        leaveDate: dayOf(number),
        reason,
      });

    async function cellsOf(studentId: string) {
      const { records } = await desk1.call(contract.attendance.list, { classId, studentId });
      return records[0]!.cells.slice(0, lessons).map(({ index }) => index);
    }

    return { ...target, lesson, pay, join, call, askLeave, cellsOf };
  }

  const chargesOf = async (studentId: string) =>
    (
      await admin.call(contract.charges.list, {
        studentId,
        order: 'asc',
        column: 'createTime',
        pageSize: 99,
      })
    ).records;
  const usedBy = async (studentId: string) =>
    (await chargesOf(studentId)).map(({ pastLessonNumber }) => pastLessonNumber);
  const ledgerOf = (studentId: string) =>
    db
      .selectFrom('lessonUse')
      .selectAll()
      .where('studentId', '=', studentId)
      .orderBy('id')
      .execute();

  return { ...world, teacher, academic, dayOf, goToDay, openClass, chargesOf, usedBy, ledgerOf };
}
