import { addDays, ClassState, HOUR_MS, limits, startOfDay, toFen, toYuan } from '@shared/platform';
import { teachingCalls } from '@shared/teaching';
import { dayCloses } from '@shared/money';
import { enrolments } from '@shared/desk';
import { FEW_LESSONS } from '@shared/overview';
import type { Actor, Stage } from '@server/platform';

const FLOAT_YUAN = 500;
const CLOSING_TIME_MS = 21 * HOUR_MS;

/** Everyone else has bought a whole term, which would leave no renewal due. */
async function sellTasters(desk: Actor, schoolId: string): Promise<void> {
  const { records: classes } = await desk(teachingCalls.classes.list, {
    schoolId,
    pageSize: limits.pageSize,
  });
  const [former, busy] = [new Set<string>(), new Set<string>()];
  for (const { id: classId, classState } of classes) {
    for (const { id } of await desk(enrolments.roster, { classId }))
      (classState === ClassState.finished ? former : busy).add(id);
  }
  const free = [...former].filter((id) => !busy.has(id));
  const roomy = classes.filter(
    (one) => one.classState === ClassState.started && one.studentNumber < one.capacity - 1,
  );
  for (const [index, studentId] of free.slice(0, FEW_LESSONS).entries()) {
    const target = roomy[index % roomy.length];
    if (!target) return;
    const lessonNumber = index + 1;
    const practicalAmount = lessonNumber * target.lessonPrice;
    await desk(enrolments.signUp, {
      studentId,
      classId: target.id,
      charge: {
        chargeMode: 0,
        lessonNumber,
        practicalAmount,
        payMethod: 'wechat',
        remark: '先上几节试试',
      },
    });
  }
}

/** Closes every day but today and each campus's latest before it. One drawer comes up short. */
export async function closeDays({ campuses, travelTo, nowMs, today }: Stage): Promise<void> {
  for (const { id: schoolId, desk } of campuses) {
    travelTo(nowMs);
    await sellTasters(desk, schoolId);
    const past = { schoolId, day_end: addDays(today, -1), pageSize: limits.pageSize };
    const { records } = await desk(dayCloses.openDays, past);
    for (const [age, { day, cashAmount }] of records.slice(1).entries()) {
      const floatAmount = FLOAT_YUAN + Math.max(0, Math.ceil(-cashAmount));
      const shortYuan = age === 2 ? 10 : 0;
      travelTo(startOfDay(day) + CLOSING_TIME_MS);
      await desk(dayCloses.close, {
        schoolId,
        day,
        floatAmount,
        countedAmount: toYuan(toFen(floatAmount + cashAmount - shortYuan)),
        remark: shortYuan > 0 ? '找零时多找了 10 元' : null,
      });
    }
  }
  travelTo(nowMs);
}
