import type { InputOf } from '@shared/platform';
import { contract } from '@shared/boot';
import { startWorld } from '../servers/world';

const { classes, enrolments, rollovers, schoolTerms } = contract;

/** A world in autumn, with a spring term to roll its classes into. */
export async function startRolloverWorld() {
  const world = await startWorld();
  const { admin, desk1, campus1: schoolId, userIds, clock, addClass, addStudent } = world;
  const [academic, manager] = [await world.as('jiaowu1'), await world.as('manager1')];
  // Tests travel further than a login lasts.
  await world.db.updateTable('session').set({ expireTime: '2099-01-01 00:00:00' }).execute();

  const spring = await admin.call(schoolTerms.add, {
    name: '2027 春季',
    startDate: '2027-02-21',
    endDate: '2027-06-30',
  });
  const termId = spring.id;
  const teacherId = userIds.get('teacher1')!;

  const goTo = (day: string) => void (clock.now = Date.parse(`${day}T10:00:00+08:00`));

  let turn = -1;
  const addWeekly = (fields: Partial<InputOf<typeof classes.add>> = {}) =>
    addClass({
      goCourseWeekTime: '6',
      goCourseBeginTime: `${8 + (++turn % 12)}:00`,
      goCourseEndTime: `${8 + (turn % 12)}:45`,
      startClassTime: '2026-09-05',
      ...fields,
    });
  const planOf = (id: string) => admin.call(rollovers.get, { id });
  const draftOf = async (...sources: { id: string }[]) =>
    planOf(
      (await admin.call(rollovers.add, { schoolId, termId, classIds: sources.map(({ id }) => id) }))
        .id,
    );
  async function publish(id: string, more = {}) {
    await admin.call(rollovers.publish, { id, version: (await planOf(id)).version, ...more });
    return (await planOf(id)).classes.map(({ classId }) => classId!);
  }
  async function join(classId: string, more = {}) {
    const { id: studentId } = await addStudent({}, desk1);
    await desk1.call(enrolments.signUp, { studentId, classId, ...more });
    return studentId;
  }
  const addSpringClass = () =>
    addClass({ startClassTime: '2027-03-01', startClassEndTime: '2027-06-01' });

  const steps = { goTo, addWeekly, addSpringClass, planOf, draftOf, publish, join };
  return { ...world, ...steps, academic, manager, schoolId, termId, teacherId };
}
