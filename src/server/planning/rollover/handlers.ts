import { minutesBetween } from '@shared/teaching';
import type { rollovers } from '@shared/planning';
import { can, paginate, Refusal, type Context, type Handlers } from '@server/platform';
import { classView } from '@server/teaching';
import { addToDraft, candidatesFor } from './choosing';
import { draftHandlers } from './editing';
import { forecastOf, type Forecast } from './forecast';
import { carryLeftovers, leftoversOf } from './leftovers';
import { publish } from './publish';
import { solveDraft } from './solve';
import { takeBack } from './take-back';
import { requireRollover, rolloverView, successorsOf, type Successor } from './view';

/** The classes as they are now, which may no longer be as they were drafted. */
async function asOpened(
  context: Context,
  rows: readonly Successor[],
): Promise<Omit<Forecast, 'from'>[]> {
  const opened = await classView(context)
    .where('class.id', 'in', ['', ...rows.flatMap(({ classId }) => classId ?? [])])
    .execute();
  return rows.flatMap((row) => {
    const now = opened.find(({ id }) => id === row.classId);
    if (!now) return [];
    const { goCourseBeginTime: beginTime, goCourseEndTime: endTime } = now;
    return {
      ...row,
      ...now,
      id: row.id,
      name: now.className,
      weekdays: now.goCourseWeekTime,
      beginTime,
      minutes: beginTime && endTime ? minutesBetween(beginTime, endTime) : row.minutes,
      days: [now.startClassTime, now.startClassEndTime],
      lateCount: 0,
      troubles: [],
    };
  });
}

export const rolloverHandlers = {
  ...draftHandlers,
  list: (input, { db }) => paginate(db, rolloverView(db), input),
  candidates: candidatesFor,
  add: addToDraft,
  solve: { job: (input, { outside }) => solveDraft(input, outside) },
  publish,
  takeBack,

  async get({ id }, context) {
    const rollover = await requireRollover(context.db, id);
    const rows = await successorsOf(context, id);
    const classes = await (rollover.publishTime
      ? asOpened(context, rows)
      : forecastOf(context, rollover, rows));
    return {
      ...rollover,
      leftoverCount: can(context.caller, 'charge:carry')
        ? (await leftoversOf(context, rows)).length
        : 0,
      classes: classes.map(({ source, pupils, days, ...row }) => ({
        ...row,
        sourceName: source.className,
        sourcePrice: source.lessonPrice,
        studentCount: pupils.length,
        firstDay: days[0] ?? null,
        lastDay: days.at(-1) ?? null,
      })),
    };
  },

  async carry({ id }, context) {
    const rollover = await requireRollover(context.db, id);
    if (!rollover.publishTime) throw new Refusal('请先发布这次结转');
    const { count, kept } = await carryLeftovers(
      context,
      rollover,
      await successorsOf(context, id),
    );
    if (count > 0) return;
    throw new Refusal(
      kept[0]
        ? `剩下的 ${kept.length} 人还不能结转。${kept[0].text}`
        : '已结课的班级里没有剩余的课时，可能同事刚刚已经结转',
    );
  },
} satisfies Handlers<typeof rollovers>;
