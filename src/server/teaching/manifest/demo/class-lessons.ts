import { addDays } from '@shared/platform';
import { scheduling, teachingCalls, terms, type Class } from '@shared/teaching';
import type { Actor, Stage } from '@server/platform';

/** Schedules every class but each campus's last, which is left to try scheduling on. */
export async function scheduleClasses({ admin, campuses, classes, today }: Stage): Promise<void> {
  for (const campus of campuses) {
    const own = classes.filter(({ schoolId }) => schoolId === campus.id);
    // Holidays lengthen a term, so the next one in that room and hour may have to wait.
    const freeFrom = new Map<string, string>();
    for (const target of own.slice(0, -1)) {
      const slot = `${target.classroomId} ${target.goCourseBeginTime}`;
      await generate(admin, target, freeFrom.get(slot) ?? '');
      freeFrom.set(slot, addDays(target.startClassEndTime, 1));
    }
  }
  const unstarted = classes.filter(({ startClassTime }) => startClassTime > today);
  await doubleBook(admin, unstarted);
}

/** Also updates `target`, whose dates the later parts of the demo go by. */
async function generate(admin: Actor, target: Class, notBefore: string): Promise<void> {
  await admin(terms.generate, {
    classId: target.id,
    startDate: notBefore > target.startClassTime ? notBefore : target.startClassTime,
    goCourseWeekTime: target.goCourseWeekTime ?? '',
    goCourseBeginTime: target.goCourseBeginTime ?? '',
    goCourseEndTime: target.goCourseEndTime ?? '',
  });
  Object.assign(target, await admin(teachingCalls.classes.get, { id: target.id }));
}

/** Puts one lesson in the room of another class that meets at the same time. */
async function doubleBook(admin: Actor, [host, ...others]: Class[]): Promise<void> {
  const guest = others.find((other) => other.goCourseBeginTime === host?.goCourseBeginTime);
  if (!host?.classroomId || !guest) throw new Error('The demo has no two classes at one hour');
  const { records } = await admin(scheduling.scheduled, { classId: guest.id });
  const id = records[2]?.id ?? '';
  await admin(scheduling.setClassroom, { id, classroomId: host.classroomId });
}
