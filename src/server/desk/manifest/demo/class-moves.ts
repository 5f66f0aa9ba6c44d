import { ClassState } from '@shared/platform';
import { classes, waiting } from '@shared/teaching';
import { classMoves, enrolments } from '@shared/desk';
import type { Stage } from '@server/platform';

/** In each campus: a queue for the full class, a student who quit and one who changed class. */
export async function moveStudents({ campuses, nowMs, travelTo }: Stage): Promise<void> {
  travelTo(nowMs);
  for (const { id: schoolId, desk } of campuses) {
    const { records } = await desk(classes.list, { schoolId, pageSize: 100 });
    const full = records.find(
      (one) => one.classState === ClassState.started && one.studentNumber === one.capacity,
    );
    const [from, to] = records.filter(({ classState }) => classState === ClassState.notStarted);
    if (!full || !from || !to) continue;

    const { records: hopefuls } = await desk(enrolments.candidates, {
      classId: full.id,
      pageSize: 2,
    });
    for (const { id } of hopefuls)
      await desk(waiting.add, { classId: full.id, studentId: id, remark: '只有这个时段方便' });

    const there = (await desk(enrolments.roster, { classId: to.id })).map(({ id }) => id);
    const [leaver, mover] = (await desk(enrolments.roster, { classId: from.id })).filter(
      ({ id }) => !there.includes(id),
    );
    if (leaver)
      await desk(classMoves.quit, { classId: from.id, studentId: leaver.id, reason: '搬家' });
    if (mover)
      await desk(classMoves.change, {
        oldClassId: from.id,
        studentId: mover.id,
        classId: to.id,
        reason: '时间冲突',
      });
  }
}
