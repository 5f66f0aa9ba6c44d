import {
  classrooms,
  markSelection,
  presets,
  seats,
  seatsOf,
  SeatType,
  toggleBox,
  type SeatGrid,
} from '@shared/teaching';
import { enrolments } from '@shared/desk';
import type { Stage } from '@server/platform';

const ROOM_SIZE = 24;

function withLastSeatLocked(grid: SeatGrid): SeatGrid {
  const corner = { x: grid.width, y: grid.height };
  const locked = markSelection(toggleBox(grid, corner, corner), 'locked');
  return typeof locked === 'string' ? grid : locked;
}

/** A layout for every room, and seats for most students of its next class. */
export async function addSeats({
  admin,
  campuses,
  classes,
  today,
  nowMs,
  travelTo,
}: Stage): Promise<void> {
  travelTo(nowMs);
  const drawings = Object.values(presets)
    .map(withLastSeatLocked)
    .filter((grid) => seatsOf(grid).length === ROOM_SIZE);
  for (const { id: schoolId } of campuses) {
    const { records: rooms } = await admin(classrooms.list, {
      schoolId,
      column: 'name',
      order: 'asc',
    });
    for (const [index, room] of rooms.entries()) {
      const grid = drawings[index];
      if (!grid) continue;
      const { id } = await admin(seats.save, {
        ...grid,
        schoolId,
        templateName: room.name,
        seats: seatsOf(grid),
      });
      await admin(classrooms.edit, { id: room.id, seatTemplateId: id });

      const free = (await admin(seats.plan, { id })).seats.filter(
        ({ type }) => type === SeatType.normal,
      );
      const target = classes.find(
        ({ classroomId, startClassTime }) => classroomId === room.id && startClassTime > today,
      );
      const members = target ? await admin(enrolments.roster, { classId: target.id }) : [];
      for (const [at, { id: studentId }] of members.slice(2).entries()) {
        await admin(seats.choose, {
          classId: target?.id ?? '',
          studentId,
          seatId: free[at + Math.floor(at / 3)]?.id ?? '',
        });
      }
    }
  }
}
