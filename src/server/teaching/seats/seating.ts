import { seatName, SeatType } from '@shared/teaching';
import { Refusal, updateRecord, type Context } from '@server/platform';
import type { ClassRow } from '../classes/view';
import { ENROLMENT } from '../enrolments/places';
import { seatsIn } from './view';

/** Null frees the student's seat. The check settles a race in words; a unique index stands behind it. */
export async function seatStudent(
  context: Context,
  target: ClassRow,
  place: { id: string; studentId: string },
  seatId: string | null,
): Promise<void> {
  if (seatId && !target.seatTemplateId)
    throw Refusal.at('seatId', `“${target.className}”没有座位布局，不能选座`);
  const seats = await seatsIn(context, target);
  const [held, wanted] = [
    seats.find(({ studentId }) => studentId === place.studentId),
    seats.find(({ id }) => id === seatId),
  ];
  if (seatId && !wanted)
    throw Refusal.at('seatId', '这个班的教室里没有这个座位，布局可能刚被修改，请重新选座');
  if (wanted === held) return;
  if (wanted?.type === SeatType.locked)
    throw Refusal.at('seatId', `${seatName(wanted)}在维修，不能选`);
  if (wanted?.type === SeatType.taken)
    throw Refusal.at('seatId', `${seatName(wanted)}已被选走，请另选一个`);

  await updateRecord(context, ENROLMENT, { id: place.id }, { seatId });
  // The log names seats, whose ids do not outlive a layout's next edit.
  const [before, after] = [held, wanted].map((seat) => ({ seat: seat ? seatName(seat) : null }));
  Object.assign(context.changes.at(-1) ?? {}, { before, after });
  context.pushes.push({ campusId: target.schoolId, push: { cmd: 'seats', msgId: target.id } });
}

export async function seatNamesIn(
  context: Context,
  target: ClassRow,
): Promise<Map<string | null, string>> {
  const seats = await seatsIn(context, target);
  return new Map(seats.map((seat) => [seat.studentId, seatName(seat)]));
}
