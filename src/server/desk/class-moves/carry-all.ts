// What a whole class has left, finished or not, by the steps that one child's would take.
import { Affected, ClassState, formatFen, sum, z, type Fen } from '@shared/platform';
import { refundableOf } from '@shared/money';
import { carryWays, classMoves, Leftover, type OrderLine } from '@shared/desk';
import { authorise, foresee, Refusal, type Context, type Parsed } from '@server/platform';
import {
  absencesOf,
  hasPlace,
  leave,
  placeOf,
  requireClass,
  requireOpen,
  requirePlace,
  type ClassRow,
} from '@server/teaching';
import {
  carryToCredit,
  chargesOfStudent,
  chargeView,
  creditAccount,
  creditOf,
  openChargesIn,
  payOff,
  proposeLessons,
  type Account,
  type ChargeRow,
} from '@server/money';
import { addOrder } from '../sign-up/checkout';
import { joinClass } from '../sign-up/sign-up';
import { moveMoney } from './money';

type Input = Parsed<typeof classMoves.carryAll> & {
  /** On the way to credit, the money first pays what is unpaid in this class. */
  renewedId?: string;
};

interface Child {
  studentId: string;
  from: ClassRow;
  charges: ChargeRow[];
}

async function withLessonsLeft(
  { db }: Context,
  classId: string,
): Promise<Map<string, ChargeRow[]>> {
  const charges = await chargeView(db)
    .where('charge.classId', '=', classId)
    .orderBy('charge.id')
    .execute();
  const byStudent = new Map<string, ChargeRow[]>();
  for (const charge of charges.filter(({ leftSize }) => leftSize > 0))
    byStudent.set(charge.studentId, [...(byStudent.get(charge.studentId) ?? []), charge]);
  return byStudent;
}

const leftoverOf = (
  studentId: string,
  charges: readonly ChargeRow[],
): z.input<typeof Leftover> => ({
  studentId,
  studentName: charges[0]?.studentName ?? '',
  residueLessonNumber: sum(charges.map(({ leftSize }) => leftSize)),
  residueAmount: sum(charges.map(({ residueAmount }) => refundableOf(residueAmount))),
});

export async function listLeftovers(
  { classId }: { classId: string },
  context: Context,
): Promise<z.input<typeof Leftover>[]> {
  await requireClass(context, classId);
  return [...(await withLessonsLeft(context, classId))].map(([id, charges]) =>
    leftoverOf(id, charges),
  );
}

async function toCredit(
  context: Context,
  { charges }: Child,
  reason: string,
  to?: Account,
): Promise<Fen> {
  let carried = 0;
  for (const { id: chargeId } of charges)
    carried += await carryToCredit(context, { chargeId }, reason, to);
  return carried;
}

function buy(
  context: Context,
  { studentId, from, charges }: Child,
  line: OrderLine,
  remark: string,
): Promise<unknown> {
  authorise(context.caller, 'charge:add');
  const carries = charges.map(({ id: chargeId }) => ({ chargeId }));
  return addOrder({ studentId, schoolId: from.schoolId, lines: [line], carries, remark }, context);
}

/** The family has renewed already, so the money goes to whatever is unpaid of that. */
async function toRenewal(
  context: Context,
  child: Child,
  classId: string,
  reason: string,
): Promise<void> {
  const { studentId } = child;
  const renewals = await openChargesIn(context.unruled, classId, studentId);
  const { schoolId } = await requireClass({ ...context, db: context.unruled }, classId);
  let carried = await toCredit(context, child, reason, creditAccount(schoolId, studentId));
  for (const renewal of renewals) {
    const creditAmount = Math.min(carried, renewal.arrearsAmount);
    if (creditAmount > 0) await payOff(context, [renewal], { payments: [], creditAmount });
    carried -= creditAmount;
  }
}

async function toClass(
  context: Context,
  child: Child,
  { way, classId, reason }: Input,
): Promise<unknown> {
  const { studentId, from } = child;
  if (!classId || classId === from.id) throw Refusal.at('classId', '请选择另一个班级!');
  const target = await requireClass(context, classId);
  requireOpen(target);
  if (way === 'lessons') {
    authorise(context.caller, 'clazz:change');
    const enrolmentId =
      (await placeOf(context.db, classId, studentId)) ??
      (await joinClass(context, target, studentId));
    return moveMoney(context, from, { enrolmentId, studentId, target }, {});
  }
  const { lessonNumber } = await proposeLessons({ studentId, classId }, context);
  return lessonNumber > 0
    ? buy(context, child, { clazzId: classId, lessonNumber, renew: true }, reason)
    : toRenewal(context, child, classId, reason);
}

async function carryOne(context: Context, child: Child, input: Input): Promise<unknown> {
  const { way, productId, renewedId, reason } = input;
  const { studentId, from } = child;
  if (way === 'product') {
    if (!productId) throw Refusal.at('productId', '请选择课时包或时段卡!');
    return buy(context, child, { productId }, reason);
  }
  // Left on the roll with nothing to pay from, the child would run up unpaid lessons.
  if (from.classState !== ClassState.finished && (await hasPlace(context.db, from.id, studentId))) {
    authorise(context.caller, 'clazz:quit');
    await leave(context, await requirePlace(context, { studentId, classId: from.id }), {
      leaveReason: reason,
    });
  }
  if (way !== 'credit') return toClass(context, child, input);
  return renewedId
    ? toRenewal(context, child, renewedId, reason)
    : toCredit(context, child, reason);
}

async function standingOf(
  { unruled }: Context,
  studentId: string,
  campusId: string,
): Promise<{ arrears: Fen; credit: Fen }> {
  const charges = await chargesOfStudent(unruled, studentId);
  return {
    arrears: sum(charges.map(({ arrearsAmount }) => arrearsAmount)),
    credit: await creditOf(unruled, campusId, studentId),
  };
}

function describeShift(label: string, before: Fen, after: Fen): string[] {
  return before === after ? [] : [`${label}从 ${formatFen(before)} 变为 ${formatFen(after)} 元`];
}

/** Leave takes no lesson, so its make-up would take one of those that are carried. */
async function describeMakeUps(
  { unruled }: Context,
  studentId: string,
  classId: string,
): Promise<string[]> {
  const absences = await absencesOf(unruled, studentId).where('class.id', '=', classId).execute();
  const owed = absences.filter(
    ({ kind, state }) => kind === 'leave' && (state === 'open' || state === 'booked'),
  );
  return owed.length > 0 ? [`有 ${owed.length} 节请假还没补，再补要另外缴费`] : [];
}

/** Gives what came of it for each child. */
export async function carryEach(input: Input, context: Context): Promise<Affected[]> {
  const from = await requireClass(context, input.oldClassId);
  const left = await withLessonsLeft(context, from.id);
  const affected: Affected[] = [];
  for (const studentId of input.studentIds) {
    const charges = left.get(studentId);
    if (!charges) throw new Refusal('有学员在这个班已经没有剩余的课，请核对名单后再提交');
    const { studentName, residueLessonNumber, residueAmount } = leftoverOf(studentId, charges);
    const before = await standingOf(context, studentId, from.schoolId);
    const refusal = await carryOne(context, { studentId, from, charges }, input).then(
      () => undefined,
      Refusal.caught,
    );
    if (refusal)
      throw new Refusal(`${studentName}：${refusal.message}`, { code: refusal.details.code });
    const after = await standingOf(context, studentId, from.schoolId);
    const outcome = [
      `${residueLessonNumber} 节、${formatFen(residueAmount)} 元`,
      ...describeShift('欠费', before.arrears, after.arrears),
      ...describeShift('余额', before.credit, after.credit),
      ...(await describeMakeUps(context, studentId, from.id)),
    ];
    affected.push({
      text: `${studentName}：${outcome.join('，')}`,
      link: { to: 'student', id: studentId },
    });
  }
  return affected;
}

/** All of them or none. */
export async function carryAll(input: Input, context: Context): Promise<void> {
  const from = await requireClass(context, input.oldClassId);
  const affected = await carryEach(input, context);
  const leaves = from.classState !== ClassState.finished && input.way !== 'product';
  await foresee(context, () => ({
    title: `${carryWays[input.way]}${leaves ? `，并退出“${from.className}”` : ''}`,
    affected,
  }));
}
