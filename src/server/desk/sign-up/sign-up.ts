import type { enrolments } from '@shared/desk';
import {
  authorise,
  insertRecord,
  Refusal,
  type Context,
  type Parsed,
  type Produced,
} from '@server/platform';
import { requireStudent, studentColumns } from '@server/students';
import {
  foreseeJoining,
  placeOf,
  requireClass,
  requireOpen,
  requireRoom,
  seatStudent,
  takePlace,
  type ClassRow,
} from '@server/teaching';
import { bookCharge, openChargesIn, requireCharge } from '@server/money';
import { winLeads } from '../leads/win';

type Input = Parsed<typeof enrolments.signUp>;

const NOT_CHARGED = {
  chargeId: null,
  serialNumber: null,
  receiptId: null,
  charge: null,
  warnings: [],
};

export async function signUp(
  input: Input,
  context: Context,
): Promise<Produced<typeof enrolments.signUp>> {
  authorise(context.caller, input.charge ? 'charge:add' : 'clazz:signUp');
  const target = await requireClass(context, input.classId);
  requireOpen(target);

  const studentId = await findOrAddStudent(input, context, target.schoolId);
  const id = await findOrTakePlace(input, context, target, studentId);
  if (input.seatId) await seatStudent(context, target, { id, studentId }, input.seatId);
  if (!input.charge) return { id, studentId, ...NOT_CHARGED };
  const booking = await bookCharge(context, { enrolmentId: id, studentId, target }, input.charge);
  const charge = await requireCharge(context.db, booking.chargeId);
  return { id, studentId, ...booking, serialNumber: charge.serialNumber, charge };
}

export async function findOrAddStudent(
  input: Pick<Input, 'student' | 'studentId'>,
  context: Context,
  campusId: string,
): Promise<string> {
  if (!input.student) return (await requireStudent(context.db, input.studentId ?? '')).id;
  authorise(context.caller, 'student:add');
  const fields = { ...input.student, schoolId: input.student.schoolId ?? campusId };
  const columns = await studentColumns(fields, context).catch(Refusal.within('student'));
  return insertRecord(context, 'student', columns);
}

/** A student who already has a place can pay for it. Nobody pays twice for one class by accident. */
async function findOrTakePlace(
  { charge, renew }: Input,
  context: Context,
  target: ClassRow,
  studentId: string,
): Promise<string> {
  const place = await placeOf(context.db, target.id, studentId);
  if (place && !charge) throw Refusal.at('classId', '该学员已在这个班级');
  const [earlier] =
    charge && !renew ? await openChargesIn(context.unruled, target.id, studentId) : [];
  if (earlier) {
    const state = place ? '已在这个班级' : '在这个班级上过课';
    throw Refusal.at('classId', `该学员${state}，并已有收费记录 ${earlier.serialNumber}`);
  }
  return place
    ? winLeads(context, studentId).then(() => place)
    : joinClass(context, target, studentId);
}

export async function joinClass(
  context: Context,
  target: ClassRow,
  studentId: string,
): Promise<string> {
  await requireRoom(context, target, [studentId]);
  await foreseeJoining(context, { target, studentIds: [studentId] });
  return takePlace(context, target, studentId);
}
