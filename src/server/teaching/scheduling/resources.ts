import type { Option } from '@shared/platform';
// The teachers and rooms that a class's lessons may have.
import { overlapping, type Availability, type Booking, type Resource } from '@shared/teaching';
import { Refusal, staffFor, type Context, type Db } from '@server/platform';
import type { ClassRow } from '../classes/view';
import { whyAwayAmong } from './checks/away';
import { bookingsAround } from './checks/clashes';

type Seating = Pick<ClassRow, 'schoolId' | 'capacity'>;
type Candidate = Omit<Availability, 'busyCount' | 'awayCount'>;

export function roomsAt(db: Db, campusId: string): Promise<(Option & { capacity: number })[]> {
  return db
    .selectFrom('classroom')
    .select(['id as value', 'name as text', 'capacity'])
    .where('campusId', '=', campusId)
    .orderBy('pinyin')
    .execute();
}

async function candidatesFor(db: Db, target: Seating, resource: Resource): Promise<Candidate[]> {
  if (resource === 'teacher') {
    const teachers = await staffFor(db, target.schoolId, 'teacher')
      .select(['account.id as value', 'account.realname as text'])
      .orderBy('account.pinyin')
      .execute();
    return teachers.map((teacher) => ({ ...teacher, capacity: null, isTooSmall: false }));
  }
  const rooms = await roomsAt(db, target.schoolId);
  return rooms.map((room) => ({ ...room, isTooSmall: room.capacity < target.capacity }));
}

const ABSENT = { teacher: '该校区没有这位任课教师', classroom: '该校区没有这间教室' };

export async function requireSuitable(
  db: Db,
  target: Seating,
  resource: Resource,
  id: string,
): Promise<void> {
  const chosen = (await candidatesFor(db, target, resource)).find(({ value }) => value === id);
  if (!chosen) throw Refusal.at(`${resource}Id`, ABSENT[resource]);
  if (chosen.isTooSmall) {
    const message = `“${chosen.text}”最多容纳 ${chosen.capacity} 人，本班满班 ${target.capacity} 人`;
    throw Refusal.at(`${resource}Id`, message);
  }
}

/** Every candidate for the lessons, the free ones first. */
export async function availabilityFor(
  context: Context,
  target: ClassRow,
  resource: Resource,
  lessons: readonly Booking[],
): Promise<Availability[]> {
  const { db } = context;
  const column = `${resource}Id` as const;
  const candidates = await candidatesFor(db, target, resource);
  const ids = candidates.map(({ value }) => value);
  const others = await bookingsAround(db, lessons, { [column]: ids });
  const whyAway = await whyAwayAmong(context, resource === 'teacher' ? ids : []);
  const pairs = overlapping(lessons, others);
  return candidates
    .map((candidate) => {
      const busy = pairs.filter(([, other]) => other[column] === candidate.value);
      return {
        ...candidate,
        busyCount: new Set(busy.map(([lesson]) => lesson.id)).size,
        awayCount: lessons.filter((lesson) => whyAway(candidate.value, lesson)).length,
      };
    })
    .toSorted(
      (a, b) =>
        Number(a.isTooSmall) - Number(b.isTooSmall) ||
        a.busyCount + a.awayCount - b.busyCount - b.awayCount,
    );
}
