import type { z } from '@shared/platform';
import { SeatType, type Seat, type SeatLayout } from '@shared/teaching';
import {
  containing,
  requireRow,
  unscoped,
  type Context,
  type Db,
  type Keyword,
  type View,
} from '@server/platform';
import type { ClassRow } from '../classes/view';
import { heldPlaces } from '../enrolments/held-places';

export const LAYOUT = { table: 'seatLayout', label: '座位布局' } as const;

type LayoutRow = z.input<typeof SeatLayout>;

export function layoutView(db: Db, keyword?: Keyword): View<LayoutRow> {
  return db
    .selectFrom('seatLayout')
    .innerJoin('department', 'department.id', 'seatLayout.campusId')
    .selectAll('seatLayout')
    .select([
      'seatLayout.name as templateName',
      'price as templatePrice',
      'campusId as schoolId',
      'department.name as schoolName',
    ])
    .select([
      unscoped<number>`(select count(*) from seat where "layoutId" = "seatLayout".id and type = ${SeatType.normal})`.as(
        'seatCount',
      ),
      unscoped<number>`(select count(*) from classroom where "seatLayoutId" = "seatLayout".id)`.as(
        'classroomCount',
      ),
    ])
    .where(containing(keyword, 'seatLayout.name'));
}

export function requireLayout(db: Db, id: string, field?: string): Promise<LayoutRow> {
  return requireRow(db, layoutView(db), id, LAYOUT.label, field);
}

/** Row by row. A student whom a data rule hides still takes a seat, but has no name. */
export async function seatsOf(db: Db, layoutId: string, classId?: string | null): Promise<Seat[]> {
  const seats = await db
    .selectFrom('seat')
    .leftJoin('enrolment', (join) =>
      join.onRef('enrolment.seatId', '=', 'seat.id').on('enrolment.classId', '=', classId ?? ''),
    )
    .leftJoin('student', 'student.id', 'enrolment.studentId')
    .select(['seat.id', 'x', 'y', 'rowNumber as row', 'columnNumber as col', 'type', 'pairId'])
    .select([
      'enrolment.id as enrolmentId',
      'student.id as studentId',
      'student.name as studentName',
    ])
    .where('layoutId', '=', layoutId)
    .orderBy('y')
    .orderBy('x')
    .execute();
  return seats.map((seat) => (seat.enrolmentId ? { ...seat, type: SeatType.taken } : seat));
}

/** The same for a class, where a seat that is held for a student counts as theirs. */
export async function seatsFor(
  context: Pick<Context, 'db' | 'today'>,
  layoutId: string,
  classId: string,
): Promise<Seat[]> {
  const held = await heldPlaces(context, classId)
    .leftJoin('student', 'student.id', 'heldPlace.studentId')
    .select(['seatRow', 'seatColumn', 'student.id as studentId', 'student.name'])
    .execute();
  return (await seatsOf(context.db, layoutId, classId)).map((seat) => {
    const holder = held.find((one) => one.seatRow === seat.row && one.seatColumn === seat.col);
    if (!holder || seat.type !== SeatType.normal) return seat;
    const studentName = holder.name && `${holder.name}（留）`;
    return { ...seat, type: SeatType.taken, studentId: holder.studentId, studentName };
  });
}

/** None if the class's room has no layout. */
export async function seatsIn(
  context: Pick<Context, 'db' | 'today'>,
  { id, seatTemplateId }: ClassRow,
): Promise<Seat[]> {
  return seatTemplateId ? seatsFor(context, seatTemplateId, id) : [];
}
