import { seatName, SeatType } from '@shared/teaching';
import { can, foresee, updateRows, type Context } from '@server/platform';
import type { ClassRow } from '../classes/view';
import { places } from '../enrolments/places';
import { seatsOf } from './view';

type Seated = Pick<ClassRow, 'id' | 'className' | 'schoolId' | 'seatTemplateId'>;

/**
 * When a class gets another layout, each student keeps their row and seat number where it has them.
 * The others still point at their old seats, and so have them again if the class moves back.
 */
export async function carrySeats(context: Context, before: Seated, after: Seated): Promise<void> {
  const { db } = context;
  const { id: classId, seatTemplateId: layoutId } = after;
  if (layoutId === before.seatTemplateId) return;
  const sitters = await places(db)
    .innerJoin('seat', 'seat.id', 'enrolment.seatId')
    .leftJoin('student', 'student.id', 'enrolment.studentId')
    .select(['enrolment.id', 'student.id as studentId', 'student.name'])
    .select(['seat.rowNumber as row', 'seat.columnNumber as col'])
    .where('enrolment.classId', '=', classId)
    .where('seat.layoutId', '=', before.seatTemplateId ?? '')
    .orderBy('seat.y')
    .orderBy('seat.x')
    .execute();
  const seats = layoutId ? await seatsOf(db, layoutId, classId) : [];

  const unseated: typeof sitters = [];
  for (const sitter of sitters) {
    const same = seats.find(({ row, col }) => row === sitter.row && col === sitter.col);
    if (same?.type === SeatType.normal)
      await updateRows(db, 'enrolment', { id: sitter.id }, { seatId: same.id });
    else unseated.push(sitter);
  }
  context.pushes.push({ campusId: after.schoolId, push: { cmd: 'seats', msgId: classId } });
  const seesNames = can(context.caller, 'clazz:student');
  await foresee(context, () => ({
    title: `“${after.className}”有 ${unseated.length} 名学员会没有座位`,
    advice: layoutId
      ? '新的座位布局里没有这些座位，或不能选，请另选。其他学员的排号和座号不变。'
      : '教室没有座位布局。',
    affected: unseated.map(({ studentId, name, ...seat }) =>
      seesNames && studentId
        ? { text: `${name}：${seatName(seat)}`, link: { to: 'student', id: studentId } }
        : { text: seatName(seat) },
    ),
  }));
}
