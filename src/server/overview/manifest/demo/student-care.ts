import { addDays, ClassState } from '@shared/platform';
import { students } from '@shared/students';
import { classes, suspensions } from '@shared/teaching';
import { enrolments, rollCalls } from '@shared/desk';
import { studentCare } from '@shared/overview';
import type { Actor, Stage } from '@server/platform';

/** One until further notice, and one for a journey that is still to come. */
async function suspendTwo(desk: Actor, classId: string, firstDay: string): Promise<void> {
  const [injured, traveller] = (await desk(enrolments.roster, { classId })).slice(-2);
  if (!injured || !traveller) return;
  await desk(suspensions.add, {
    classId,
    studentId: injured.id,
    firstDay,
    reason: '手腕骨折，在家休养',
  });
  await desk(suspensions.add, {
    classId,
    studentId: traveller.id,
    firstDay: addDays(firstDay, 7),
    lastDay: addDays(firstDay, 20),
    reason: '随父母回老家',
  });
}

/** A child whom a grandparent registered a second time. That record can be restored, or merged. */
async function archiveDuplicate(desk: Actor, phone: string): Promise<void> {
  const [first] = (await desk(students.list, { column: 'no', order: 'asc', pageSize: 1 })).records;
  if (!first) return;
  const { id } = await desk(students.add, {
    name: first.name,
    phone,
    remark: '奶奶带来咨询时登记',
  });
  await desk(studentCare.archive, { id });
}

export async function careForStudents(stage: Stage): Promise<void> {
  const { admin, campuses, nowMs, today, travelTo } = stage;
  travelTo(nowMs);
  const todays = (await admin(rollCalls.lessons, { scope: 'today', pageSize: 100 })).records;
  for (const { id: schoolId, desk, index } of campuses) {
    await archiveDuplicate(desk, `1860000991${index}`);
    const { records } = await desk(classes.list, {
      schoolId,
      classState: String(ClassState.started),
      pageSize: 100,
    });
    const running = records.find(({ startClassEndTime }) => startClassEndTime > addDays(today, 8));
    if (!running) continue;
    // A suspension cannot begin on a day whose roll has been called.
    const meetsToday = todays.some(({ clazzId }) => clazzId === running.id);
    await suspendTwo(desk, running.id, meetsToday ? addDays(today, 1) : today);
  }
}
