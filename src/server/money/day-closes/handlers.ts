import { formatFen } from '@shared/platform';
import { cashDifferenceOf, type dayCloses } from '@shared/money';
import { campusFor, mapPage, newId, paginate, Refusal, type Handlers } from '@server/platform';
import { businessDayAt } from '../ledger/business-day';
import { closeView, daySheetOf, openDayView, withDifference } from './view';

export const dayCloseHandlers: Handlers<typeof dayCloses> = {
  async sheet({ schoolId, day }, context) {
    return daySheetOf(context, await campusFor(context, schoolId, undefined), day ?? context.today);
  },

  async businessDay({ schoolId }, context) {
    const day = await businessDayAt(context, await campusFor(context, schoolId, undefined));
    return { day, isTodayClosed: day !== context.today };
  },

  async list(input, { db }) {
    return mapPage(await paginate(db, closeView(db), input, { createTime: 'day' }), withDifference);
  },

  openDays: (input, { db, unruled }) => paginate(db, openDayView(unruled), input),

  async close(input, context) {
    const { db, caller, now, today, changes } = context;
    const campusId = await campusFor(context, input.schoolId, undefined);
    const day = input.day ?? today;
    const { isFuture, close, postingCount, cashAmount } = await daySheetOf(context, campusId, day);
    if (isFuture) throw Refusal.at('day', '这一天还没有到，不能日结');
    if (close) throw new Refusal(`${day} 已由${close.closerName}日结，不能再次日结`);
    if ((input.postingCount ?? postingCount) !== postingCount)
      throw new Refusal('刚刚又有新的收支，请核对最新的金额后再日结');

    const count = {
      floatAmount: input.floatAmount ?? 0,
      countedAmount: input.countedAmount,
      remark: input.remark ?? null,
    };
    const difference = cashDifferenceOf({ ...count, cashAmount });
    if (difference !== 0 && !count.remark) {
      const gap = `${difference > 0 ? '多' : '少'} ${formatFen(Math.abs(difference))} 元`;
      throw Refusal.at('remark', `实点现金比账面${gap}，请重新清点，或填写差额说明`);
    }

    const [id, after] = [newId(), { campusId, day, ...count }];
    await db
      .insertInto('dayClose')
      .values({ ...after, id, closerId: caller.id, createTime: now })
      .execute();
    changes.push({ table: 'dayClose', id, campusId, before: null, after });
    return daySheetOf(context, campusId, day);
  },
};
