// A course's schedule and a campus's timetable keep their dates by the same rules.
import type { z } from '@shared/platform';
import { COMPLETED_STAYS, NOT_BEFORE_TODAY, type LessonEvent } from '@shared/curriculum';
import {
  deleteRecords,
  insertRecord,
  Refusal,
  rowsWith,
  runHooks,
  updateRecord,
  type Context,
  type Db,
  type Query,
} from '@server/platform';

/** Whose dates: the course's own, or those of one of its timetables. */
export interface Plan {
  courseId: string;
  timetable?: { timetableId: string; campusId: string };
}

export interface Placing {
  lessonId: string;
  startDate: string;
  lessonDuration?: number | null;
  beginTime?: string;
}

type EventRow = z.input<typeof LessonEvent>;

const kindOf = ({
  timetable,
}: Plan): { table: 'timetableEvent' | 'courseEvent'; label: string } => ({
  table: timetable ? 'timetableEvent' : 'courseEvent',
  label: '课节',
});

function eventView(db: Db, { courseId, timetable }: Plan): Query<'lesson', EventRow> {
  const lessons = rowsWith(db, 'lesson', { courseId }).select([
    'lesson.courseId',
    'lesson.id as lessonId',
    'lesson.title as lessonTitle',
  ]);
  const dated = ['event.id', 'event.day as startDate', 'event.minutes as lessonDuration'] as const;
  if (!timetable)
    return lessons.innerJoin('courseEvent as event', 'event.lessonId', 'lesson.id').select(dated);
  return lessons
    .innerJoin('timetableEvent as event', 'event.lessonId', 'lesson.id')
    .select([...dated, 'event.beginTime'])
    .where('event.timetableId', '=', timetable.timetableId);
}

export async function eventsOf(db: Db, plan: Plan): Promise<EventRow[]> {
  const events = await eventView(db, plan).orderBy('lesson.sortNo').orderBy('lesson.id').execute();
  return events.map((event) => {
    const [startHour, startMinute] = event.beginTime?.split(':').map(Number) ?? [];
    return { ...event, startHour, startMinute };
  });
}

function eventOf(db: Db, plan: Plan, lessonId: string): Promise<EventRow | undefined> {
  return eventView(db, plan).where('lesson.id', '=', lessonId).executeTakeFirst();
}

/** Gives a lesson a date, or moves it to another. */
export async function place(context: Context, plan: Plan, placing: Placing): Promise<void> {
  const { lessonId, startDate: day, lessonDuration, beginTime } = placing;
  const lesson = await rowsWith(context.db, 'lesson', { id: lessonId, courseId: plan.courseId })
    .select('minutes')
    .executeTakeFirst();
  if (!lesson) throw Refusal.at('lessonId', '该课程没有这个课节');
  if (day < context.today) throw Refusal.at('startDate', NOT_BEFORE_TODAY);

  const event = await eventOf(context.db, plan, lessonId);
  if (day !== event?.startDate)
    await runHooks('lessonDated', context, plan.timetable?.campusId, day);
  const columns = {
    lessonId,
    day,
    minutes: lessonDuration ?? event?.lessonDuration ?? lesson.minutes,
  };
  const timed = { ...columns, beginTime };
  if (event) await updateRecord(context, kindOf(plan), event, timed);
  else if (!plan.timetable) await insertRecord(context, 'courseEvent', columns);
  else await insertRecord(context, 'timetableEvent', { ...timed, ...plan.timetable });
}

export async function unplace(context: Context, plan: Plan, lessonId: string): Promise<void> {
  const event = await eventOf(context.db, plan, lessonId);
  if (!event) throw Refusal.at('lessonId', '这个课节还没有安排日期');
  if (event.startDate < context.today) throw new Refusal(COMPLETED_STAYS);
  return deleteRecords(context, kindOf(plan), [event.id]);
}
