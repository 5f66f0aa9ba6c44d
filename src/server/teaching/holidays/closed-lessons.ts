// Lessons that stand on a closed day: scheduled before the day was known to be one, or by hand.
import { describeDay, type ClosedLesson } from '@shared/teaching';
import { foresee, type Context, type Db, type Query } from '@server/platform';
import { classLessonView, type ClassLessonRow } from '../scheduling/view';
import { calendarOf, type Calendar } from './calendar';

/** No term is planned further ahead. */
const YEARS_AHEAD = 3;

type Lessons = Query<'classLesson' | 'class', ClassLessonRow>;

/** Those to come on one of the days, unless staff have said that they go ahead. */
function undecidedOn({ db, today }: Context, days: readonly string[]): Lessons {
  return classLessonView(db)
    .where('classLesson.day', 'in', ['', ...days.filter((day) => day >= today)])
    .where('classLesson.rollCallTime', 'is', null)
    .where((eb) =>
      eb('classLesson.keptDay', 'is', null).or(
        eb('classLesson.keptDay', '!=', eb.ref('classLesson.day')),
      ),
    );
}

/** A campus's own word on a day comes before the country's. */
export function lessonsClosedBy(
  context: Context,
  nationalDays: readonly string[],
  ownDays: readonly string[] = [],
): Lessons {
  return undecidedOn(context, [...nationalDays, ...ownDays]).where((eb) => {
    const own = eb
      .selectFrom('holiday')
      .select('holiday.id')
      .whereRef('holiday.campusId', '=', 'classLesson.campusId')
      .whereRef('holiday.day', '=', 'classLesson.day');
    return eb.or([
      eb.exists(own.where('holiday.kind', '!=', 'open')),
      eb('classLesson.day', 'in', ['', ...nationalDays]).and(eb.not(eb.exists(own))),
    ]);
  });
}

export async function closedLessons(context: Context, campusId?: string | null): Promise<Lessons> {
  const { db, today } = context;
  const calendar = await calendarOf(db);
  const years = Array.from({ length: YEARS_AHEAD + 1 }, (_, at) => Number(today.slice(0, 4)) + at);
  const own = await db
    .selectFrom('holiday')
    .select('day')
    .distinct()
    .where('day', '>=', today)
    .execute();
  const lessons = lessonsClosedBy(
    context,
    years.flatMap((year) => [...calendar.national(year).days.keys()]),
    own.map(({ day }) => day),
  );
  return campusId ? lessons.where('classLesson.campusId', '=', campusId) : lessons;
}

export async function withReasons(
  db: Db,
  lessons: readonly ClassLessonRow[],
): Promise<ClosedLesson[]> {
  const calendars = new Map<string, Calendar>();
  for (const campusId of new Set(lessons.map(({ schoolId }) => schoolId)))
    calendars.set(campusId, await calendarOf(db, campusId));
  return lessons.map((lesson) => {
    const entry = calendars.get(lesson.schoolId)?.entryOn(lesson.startDate);
    return { ...lesson, reason: describeDay(entry) };
  });
}

export function foreseeClosedDay(
  context: Context,
  campusId: string | undefined,
  day: string,
): Promise<void> {
  return foresee(context, async () => {
    const calendar = await calendarOf(context.db, campusId);
    if (!calendar.isClosedOn(day)) return [];
    return {
      title: '这一天是停课日',
      advice: '照这个日期排课的班级，会在停课日上课。',
      affected: [{ text: `${day}：${describeDay(calendar.entryOn(day))}` }],
    };
  });
}
