import type { enrolments } from '@shared/contract/enrolments';
import { authorise } from '../access/caller';
import { bookCharge } from '../charges/book-charge';
import { requireCharge } from '../charges/view';
import { requireClass, type ClassRow } from '../classes/view';
import { ignoringRules } from '../data-rules/enforce';
import type { Context, Parsed, Produced } from '../http/handler';
import { insertRecord } from '../records/writes';
import { Refusal } from '../refusal';
import { seatStudent } from '../seats/seating';
import { studentColumns } from '../students/columns';
import { requireStudent } from '../students/view';
import { places, requireOpen, requireRoom, takePlace } from './places';

type Input = Parsed<typeof enrolments.signUp>;

export async function signUp(
  input: Input,
  context: Context,
): Promise<Produced<typeof enrolments.signUp>> {
  authorise(context.caller, input.charge ? 'charge:add' : 'clazz:signUp');
  const target = await requireClass(context, input.classId);
  requireOpen(target);

  const studentId = await findOrAddStudent(input, context, target);
  const id = await findOrTakePlace(input, context, target, studentId);
  if (input.seatId) await seatStudent(context, target, { id, studentId }, input.seatId);
  const chargeId = input.charge
    ? await bookCharge(context, { enrolmentId: id, studentId, target }, input.charge)
    : null;
  const charge = chargeId ? await requireCharge(context.db, chargeId) : null;
  const { serialNumber = null, receiptId = null } = charge ?? {};
  return { id, studentId, chargeId, serialNumber, receiptId, charge };
}

async function findOrAddStudent(input: Input, context: Context, target: ClassRow): Promise<string> {
  if (!input.student) return (await requireStudent(context.db, input.studentId ?? '')).id;
  authorise(context.caller, 'student:add');
  const fields = { ...input.student, schoolId: input.student.schoolId ?? target.schoolId };
  const columns = await studentColumns(fields, context).catch(Refusal.within('student'));
  return insertRecord(context, 'student', columns);
}

/** A student who already has a place can pay for it, but pays again only on purpose. */
async function findOrTakePlace(
  { charge, renew }: Input,
  context: Context,
  target: ClassRow,
  studentId: string,
): Promise<string> {
  const place = await places(ignoringRules(context.db))
    .leftJoin('charge', 'charge.enrolmentId', 'enrolment.id')
    .select(['enrolment.id', 'charge.serialNumber'])
    .where('enrolment.classId', '=', target.id)
    .where('enrolment.studentId', '=', studentId)
    .executeTakeFirst();
  if (!place) {
    requireRoom(target, 1);
    return takePlace(context, target, studentId);
  }
  if (!charge) throw Refusal.at('classId', '该学员已在这个班级');
  if (place.serialNumber && !renew) {
    throw Refusal.at('classId', `该学员已在这个班级，并已有收费记录 ${place.serialNumber}`);
  }
  return place.id;
}
