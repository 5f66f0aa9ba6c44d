import { isCampus } from '@shared/platform';
import { dayCountOf, daysFrom, type CalendarDay, type holidays } from '@shared/teaching';
import {
  campusFor,
  deleteRecords,
  findRows,
  insertRecords,
  nameMatches,
  paginate,
  Refusal,
  updateRecord,
  workplacesOf,
  type Context,
  type Handlers,
  type Parsed,
} from '@server/platform';
import { LESSON } from '../scheduling/lessons';
import { classLessonView } from '../scheduling/view';
import { calendarOf } from './calendar';
import { closedLessons, withReasons } from './closed-lessons';

const DAYS_AT_ONCE = 92;

type Days = Parsed<typeof holidays.reset>;

function daysIn({ startDate, endDate }: Days): string[] {
  const length = dayCountOf(startDate, endDate ?? startDate);
  if (length < 1) throw Refusal.at('endDate', '结束日期不能早于开始日期');
  if (length > DAYS_AT_ONCE) throw Refusal.at('endDate', `一次最多修改 ${DAYS_AT_ONCE} 天`);
  return daysFrom(startDate, endDate ?? startDate);
}

async function campusesIn({ schoolId, isForAll }: Days, context: Context): Promise<string[]> {
  if (!isForAll) return [await campusFor(context, schoolId, undefined)];
  return (await workplacesOf(context.db, context.caller)).filter(isCampus).map(({ id }) => id);
}

async function clear(context: Context, campusId: string, days: string[]): Promise<void> {
  const rows = await findRows(context.db, 'holiday', { campusId, day: days }, ['id']);
  const ids = rows.map(({ id }) => id);
  if (ids.length > 0) await deleteRecords(context, { table: 'holiday', label: '校历' }, ids);
}

export async function setDays(
  context: Context,
  campusId: string,
  days: string[],
  entry: Pick<CalendarDay, 'kind' | 'name'>,
): Promise<void> {
  await clear(context, campusId, days);
  await insertRecords(
    context,
    'holiday',
    days.map((day) => ({ campusId, day, ...entry })),
  );
}

export const holidayHandlers: Handlers<typeof holidays> = {
  async year({ schoolId, year }, context) {
    const campusId = await campusFor(context, schoolId, undefined);
    const calendar = await calendarOf(context.db, campusId);
    const [first, last] = [`${year}-01-01`, `${year}-12-31`];
    const affected = await (
      await closedLessons(context, campusId)
    )
      .clearSelect()
      .select([
        'classLesson.day',
        'class.id as clazzId',
        'class.name as clazzName',
        'class.courseId',
      ])
      .distinct()
      .where((eb) => eb.between('classLesson.day', first, last))
      .orderBy('classLesson.day')
      .orderBy('class.id')
      .execute();
    const days = daysFrom(first, last).flatMap((day) => calendar.entryOn(day) ?? []);
    return { days, affected, warnings: calendar.warningsFor([first]) };
  },

  async lessons(input, context) {
    const { db } = context;
    const lessons = (await closedLessons(context)).where(nameMatches('class.name', input.keyword));
    const sort = { field: 'startDateTime', order: 'asc' } as const;
    const page = await paginate(db, lessons, { ...input, sort });
    return { ...page, records: await withReasons(db, page.records) };
  },

  async keep({ ids }, context) {
    const lessons = await classLessonView(context.db).where('classLesson.id', 'in', ids).execute();
    if (lessons.length < ids.length) throw Refusal.missing(LESSON.label);
    for (const { id, startDate } of lessons)
      await updateRecord(context, LESSON, { id }, { keptDay: startDate });
  },

  async set(input, context) {
    const { dayKind: kind, name } = input;
    const days = daysIn(input);
    for (const campusId of await campusesIn(input, context))
      await setDays(context, campusId, days, { kind, name });
  },

  async reset(input, context) {
    const days = daysIn(input);
    for (const campusId of await campusesIn(input, context)) await clear(context, campusId, days);
  },
};
