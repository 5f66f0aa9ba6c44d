import {
  describeDay,
  describePeriod,
  periodsOfDays,
  PREVIEWED_LESSONS,
  type holidayNotices,
} from '@shared/teaching';
import {
  countOf,
  deleteRecords,
  filtered,
  findRow,
  insertRecord,
  Refusal,
  updateRecord,
  type Db,
  type Handlers,
} from '@server/platform';
import { IN_TIME_ORDER } from '../scheduling/view';
import { calendarOf, nationalYear, type NationalYear } from './calendar';
import { lessonsClosedBy } from './closed-lessons';
import { statutoryDaysOf } from './national';

const NOTICE = { table: 'holidayNotice', label: '放假通知' } as const;

function enteredNotice(db: Db, year: number): Promise<{ id: string; version: number } | undefined> {
  return findRow(db, 'holidayNotice', { year: String(year) }, ['id', 'version']);
}

const onlyIn = (one: NationalYear, other: NationalYear): string[] =>
  [...one.days.keys()].filter((day) => !other.days.has(day)).toSorted();

/** Most likely a slip of the hand, but the law may change, so it is not refused. */
function omissionsFrom({ days }: NationalYear, year: number): string[] {
  const omitted = statutoryDaysOf(year).filter(({ day }) => days.get(day)?.kind !== 'holiday');
  const named = omitted.map(({ day, name }) => `${day.slice(5)}（${name}）`).join('、');
  return named ? [`法定节假日 ${named}不在放假的日子里，请核对`] : [];
}

export const holidayNoticeHandlers: Handlers<typeof holidayNotices> = {
  async get({ year }, { db }) {
    const { source, days } = (await calendarOf(db)).national(year);
    const { id = null, version = 0 } = (await enteredNotice(db, year)) ?? {};
    return { source, id, version, periods: periodsOfDays([...days.values()]) };
  },

  async preview({ year, periods }, context) {
    const { db } = context;
    const [before, after] = [(await calendarOf(db)).national(year), nationalYear(year, periods)];
    const lessons = lessonsClosedBy(context, [...after.days.keys()]);
    const first = await lessons.orderBy(IN_TIME_ORDER).limit(PREVIEWED_LESSONS).execute();
    return {
      closedDays: onlyIn(after, before),
      openedDays: onlyIn(before, after),
      lessonCount: await countOf(filtered(db, lessons, [])),
      lessons: first.map((lesson) =>
        Object.assign(lesson, { reason: describeDay(after.days.get(lesson.startDate)) }),
      ),
      warnings: periods ? omissionsFrom(after, year) : [],
    };
  },

  async save({ year, version, periods }, context) {
    const stored = await enteredNotice(context.db, year);
    const columns = {
      year: String(year),
      periods: JSON.stringify(periods),
      description: periods.map(describePeriod).join('；'),
    };
    // Zero is the version of a form that was opened before anyone had entered the notice.
    if (stored && version === 0) {
      throw new Refusal(`同事刚刚录入了 ${year} 年的放假通知，您的改动尚未保存`, {
        currentVersion: stored.version,
      });
    }
    if (stored) await updateRecord(context, NOTICE, { id: stored.id, version }, columns);
    else await insertRecord(context, NOTICE.table, columns);
  },

  async withdraw({ year }, context) {
    const stored = await enteredNotice(context.db, year);
    if (!stored) throw new Refusal(`没有录入过 ${year} 年的放假通知`);
    return deleteRecords(context, NOTICE, [stored.id]);
  },
};
