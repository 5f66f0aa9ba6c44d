// Where each child of a lesson is, from the roll and the door together.
import { z } from '@shared/platform';
import { isMissed, type Mark } from '@shared/teaching';
import { BoardLesson, presenceOf } from '@shared/desk';
import {
  findRows,
  insertRecord,
  Refusal,
  updateRecord,
  type Columns,
  type Context,
  type Tables,
} from '@server/platform';
import { requireStudent } from '@server/students';
import { requireCalledLesson, seatsOf, type CalledLesson, type Seat } from '../roll';

export type Arrival = Tables['arrival'];
type Attendee = Omit<
  z.input<typeof BoardLesson>['children'][number],
  'studentId' | 'name' | 'phone' | 'careNote'
>;

export const isThere = ({ saved }: Seat): boolean => saved !== undefined && !isMissed(saved.mark);

/** A merge may have left a child two. The one with a time counts. */
export const arrivalAmong = (
  arrivals: readonly Arrival[],
  studentId: string,
): Arrival | undefined => {
  const own = arrivals.filter((one) => one.studentId === studentId);
  return own.find(({ arriveTime }) => arriveTime) ?? own[0];
};

/** Null while the seat has only its default. */
export const knownMarkOf = ({ saved, mark }: Seat): Mark | null =>
  saved || mark === 'leave' ? mark : null;

export function attendeeOf(
  lesson: CalledLesson,
  seat: Seat,
  arrivals: readonly Arrival[],
  now: string,
): Attendee {
  const arrival = arrivalAmong(arrivals, seat.studentId);
  const { arriveTime = null, departTime = null, collector = null, callNote = null } = arrival ?? {};
  const presence = presenceOf(lesson, { mark: knownMarkOf(seat), arriveTime, departTime }, now);
  return { presence, arriveTime, departTime, collector, callNote, isGuest: seat.isGuest };
}

export function refuseIfGone(noted?: Pick<Arrival, 'departTime' | 'collector'>): void {
  if (noted?.departTime)
    throw new Refusal(`已于 ${noted.departTime.slice(11, 16)} 登记离校：${noted.collector}`);
}

export interface Sitter {
  lesson: CalledLesson;
  seat: Seat;
  arrival: Arrival | undefined;
}

export async function requireSitter(
  { db }: Context,
  { id, studentId }: Record<'id' | 'studentId', string>,
): Promise<Sitter> {
  const lesson = await requireCalledLesson(db, id);
  const { name } = await requireStudent(db, studentId);
  const seat = (await seatsOf(db, lesson)).find((one) => one.studentId === studentId);
  if (!seat) throw Refusal.at('studentId', `${name}不在这节课的名单里`);
  const arrivals = await findRows(db, 'arrival', { classLessonId: id, studentId });
  return { lesson, seat, arrival: arrivalAmong(arrivals, studentId) };
}

export async function noteArrival(
  context: Context,
  { lesson, seat, arrival }: Sitter,
  news: Partial<Columns<'arrival'>>,
): Promise<void> {
  if (arrival)
    return updateRecord(context, { table: 'arrival', label: '签到' }, { id: arrival.id }, news);
  const { id: classLessonId, campusId } = lesson;
  await insertRecord(context, 'arrival', {
    campusId,
    classLessonId,
    studentId: seat.studentId,
    ...news,
  });
}
