import type { holidays } from '@shared/contract/holidays';
import { isCampus } from '@shared/contract/organisation';
import { addDays, DAY_MS, startOfDay } from '@shared/time';
import type { Context, Handlers, Parsed } from '../http/handler';
import { campusFor, workplacesOf } from '../organisation/campuses';
import { deleteRecords, insertRecords } from '../records/writes';
import { Refusal } from '../refusal';
import { calendarOf, isClosedOn, missingYearWarnings } from './calendar';

const DAYS_AT_ONCE = 92;

type Days = Parsed<typeof holidays.reset>;

function daysIn({ startDate, endDate }: Days): string[] {
  const length = (startOfDay(endDate ?? startDate) - startOfDay(startDate)) / DAY_MS + 1;
  if (length < 1) throw Refusal.at('endDate', '结束日期不能早于开始日期');
  if (length > DAYS_AT_ONCE) throw Refusal.at('endDate', `一次最多修改 ${DAYS_AT_ONCE} 天`);
  return Array.from({ length }, (_, index) => addDays(startDate, index));
}

async function campusesIn({ schoolId, isForAll }: Days, context: Context): Promise<string[]> {
  if (!isForAll) return [await campusFor(context, schoolId, undefined)];
  return (await workplacesOf(context.db, context.caller)).filter(isCampus).map(({ id }) => id);
}

async function clear(context: Context, campusId: string, days: string[]): Promise<void> {
  const rows = await context.db
    .selectFrom('holiday')
    .select('id')
    .where('campusId', '=', campusId)
    .where('day', 'in', days)
    .execute();
  const ids = rows.map(({ id }) => id);
  const kind = { table: 'holiday', label: '校历', whenInUse: '这一天不能恢复默认' } as const;
  if (ids.length > 0) await deleteRecords(context, kind, ids);
}

export const holidayHandlers: Handlers<typeof holidays> = {
  async year({ schoolId, year }, context) {
    const campusId = await campusFor(context, schoolId, undefined);
    const calendar = await calendarOf(context.db, campusId);
    const days = [...calendar.values()]
      .filter(({ day }) => day.startsWith(`${year}-`))
      .toSorted((one, other) => one.day.localeCompare(other.day));
    const closed = days
      .map(({ day }) => day)
      .filter((day) => day >= context.today && isClosedOn(calendar, day));
    const lessons = context.db
      .selectFrom('classLesson')
      .innerJoin('class', 'class.id', 'classLesson.classId')
      .select(['classLesson.day', 'class.id as clazzId', 'class.name as clazzName', 'courseId'])
      .distinct()
      .where('classLesson.campusId', '=', campusId)
      .where('classLesson.day', 'in', closed)
      .where('classLesson.rollCallTime', 'is', null)
      .orderBy('classLesson.day')
      .orderBy('class.id');
    const affected = closed.length > 0 ? await lessons.execute() : [];
    return { days, affected, warnings: missingYearWarnings([`${year}-01-01`]) };
  },

  async set(input, context) {
    const { dayKind: kind, name } = input;
    const days = daysIn(input);
    for (const campusId of await campusesIn(input, context)) {
      await clear(context, campusId, days);
      const rows = days.map((day) => ({ campusId, day, kind, name }));
      await insertRecords(context, 'holiday', rows);
    }
    return null;
  },

  async reset(input, context) {
    const days = daysIn(input);
    for (const campusId of await campusesIn(input, context)) await clear(context, campusId, days);
    return null;
  },
};
