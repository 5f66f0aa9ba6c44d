import {
  ClassState,
  dateOf,
  DAY_MS,
  MINUTE_MS,
  startOfDay,
  type PayMethod,
  type z,
} from '@shared/platform';
import type { Class } from '@shared/teaching';
import type { ChargeOrder } from '@shared/money';
import { enrolments } from '@shared/desk';
import type { Chance, Stage } from '@server/platform';
import { inventFamily, type DemoStudent } from '@server/students';

const STUDENTS_PER_CAMPUS = 200;
const PAY_METHODS: PayMethod[] = [
  'wechat',
  'wechat',
  'wechat',
  'alipay',
  'alipay',
  'cash',
  'card',
  'transfer',
];

interface PlannedSignUp {
  atMs: number;
  student: DemoStudent;
  target: Class;
  charge: z.input<typeof ChargeOrder>;
}

export async function signUpStudents({
  campuses,
  classes,
  chance,
  nowMs,
  travelTo,
}: Stage): Promise<void> {
  const signUps = [];
  for (const { id, desk } of campuses) {
    const own = classes.filter(({ schoolId }) => schoolId === id);
    signUps.push(...planSignUps(chance, own, nowMs).map((planned) => ({ ...planned, desk })));
  }

  const studentIds = new Map<DemoStudent, string>();
  for (const { atMs, desk, student, target, charge } of signUps.toSorted(
    (a, b) => a.atMs - b.atMs,
  )) {
    travelTo(atMs);
    const studentId = studentIds.get(student);
    const who = studentId ? { studentId } : { student };
    const enrolment = await desk(enrolments.signUp, {
      ...who,
      classId: target.id,
      charge,
    });
    studentIds.set(student, enrolment.studentId);
  }
}

/** Fills one campus's classes: one running class to the brim, the unstarted ones about half. */
function planSignUps(chance: Chance, classes: Class[], nowMs: number): PlannedSignUp[] {
  const today = dateOf(nowMs);
  const pool: DemoStudent[] = [];
  while (pool.length < STUDENTS_PER_CAMPUS) pool.push(...inventFamily(chance, today));
  const students = pool.slice(0, STUDENTS_PER_CAMPUS);
  const fullClass = classes.find((target) => stateOn(today, target) === ClassState.started);

  let next = 0;
  return classes.flatMap((target) => {
    const isUnstarted = stateOn(today, target) === ClassState.notStarted;
    const usualSize = isUnstarted ? chance.between(7, 11) : chance.between(14, 18);
    const lastDayMs = startOfDay(isUnstarted ? today : target.startClassTime);

    return Array.from({ length: target === fullClass ? target.capacity : usualSize }).flatMap(
      (_, seat) => {
        // Once everyone has a class, the first students come back for another.
        const student = students[next++ % students.length];
        const daysEarly = seat === 0 ? 0 : chance.between(1, 20);
        const officeHoursMs = chance.between(9 * 60, 19 * 60) * MINUTE_MS;
        const atMs = Math.min(lastDayMs - daysEarly * DAY_MS + officeHoursMs, nowMs);
        return student ? [{ atMs, student, target, charge: inventCharge(chance, target) }] : [];
      },
    );
  });
}

function stateOn(today: string, target: Class): number {
  if (target.startClassTime > today) return ClassState.notStarted;
  return target.startClassEndTime < today ? ClassState.finished : ClassState.started;
}

function inventCharge(chance: Chance, target: Class): z.input<typeof ChargeOrder> {
  const { lessonCount, lessonPrice, bookName, bookPrice } = target;
  const [discountAmount, discountReason] = chance.pick<[number, string | null]>([
    [0, null],
    [0, null],
    [100, '老学员介绍'],
    [lessonPrice, '早鸟报名送一节'],
  ]);
  const buysBook = bookName !== null && bookPrice !== null && chance.percent(70);
  const goods = buysBook ? [{ name: bookName, unitPrice: bookPrice, quantity: 1 }] : [];
  const due = lessonCount * lessonPrice - discountAmount + (buysBook ? bookPrice : 0);

  const deposit = chance.percent(12) ? 500 : 0;
  const leavesArrears = deposit > 0 && chance.percent(40);
  const payments = [
    { amount: deposit, payMethod: 'cash' as const },
    { amount: leavesArrears ? 0 : due - deposit, payMethod: chance.pick(PAY_METHODS) },
  ];
  return {
    chargeMode: target.chargeMode,
    lessonNumber: lessonCount,
    discountAmount,
    discountReason,
    goods,
    payments,
  };
}
