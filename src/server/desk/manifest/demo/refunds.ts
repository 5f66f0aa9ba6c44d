import { ClassState } from '@shared/platform';
import { classes } from '@shared/teaching';
import { charges, discounts, refunds, type Charge } from '@shared/money';
import { classMoves, enrolments } from '@shared/desk';
import type { Actor, Stage } from '@server/platform';

const DISCOUNTS = [
  { name: '续报九五折', percentOff: 5 },
  { name: '老带新减 100', amountOff: 100 },
  { name: '买十送二', giftLessons: 2, minLessons: 10 },
];

/** Quit with a refund, moved to a cheaper class, and a year paid ahead that the family wants back. */
async function leaveEarly(desk: Actor, schoolId: string, paid: Charge[]): Promise<void> {
  const { records: unstarted } = await desk(classes.list, {
    schoolId,
    classState: String(ClassState.notStarted),
  });
  const [cheap, ...dearer] = unstarted.toSorted((a, b) => a.lessonPrice - b.lessonPrice);
  const dear = dearer.at(-1);
  if (!cheap || !dear) return;
  const taken = new Set((await desk(enrolments.roster, { classId: cheap.id })).map(({ id }) => id));
  const members = new Set(
    (await desk(enrolments.roster, { classId: dear.id })).map(({ id }) => id),
  );
  const [leaver, mover, planner] = paid.filter(
    ({ classId, studentId }) =>
      classId === dear.id && members.has(studentId) && !taken.has(studentId),
  );
  if (!leaver || !mover || !planner) return;

  await desk(refunds.add, {
    chargeId: leaver.id,
    reason: '和学校的社团时间冲突',
    quitsClass: true,
  });
  await desk(classMoves.change, {
    studentId: mover.studentId,
    oldClassId: dear.id,
    classId: cheap.id,
    reason: '孩子想换一门',
  });
  const lessonNumber = 24;
  const { chargeId } = await desk(enrolments.signUp, {
    studentId: planner.studentId,
    classId: dear.id,
    renew: true,
    charge: {
      chargeMode: dear.chargeMode,
      lessonNumber,
      practicalAmount: lessonNumber * dear.lessonPrice,
      payMethod: 'card',
      overrideReason: '家长要求一次付清',
    },
  });
  await desk(refunds.add, { chargeId, reason: '明年要搬到外地' });
}

export async function addRefunds({ admin, campuses, nowMs, travelTo }: Stage): Promise<void> {
  travelTo(nowMs);
  for (const discount of DISCOUNTS) await admin(discounts.add, discount);
  for (const { id: schoolId, desk } of campuses) {
    const { records } = await desk(charges.list, { schoolId, status: 'open', pageSize: 100 });
    const debtor = records.find(({ arrearsAmount }) => arrearsAmount > 500);
    if (debtor)
      await desk(charges.payArrears, {
        chargeId: debtor.id,
        practicalAmount: 500,
        payMethod: 'wechat',
      });
    await leaveEarly(
      desk,
      schoolId,
      records.filter(({ arrearsAmount }) => arrearsAmount === 0),
    );
  }
}
