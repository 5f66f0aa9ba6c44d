import type { closures } from '@shared/planning';
import {
  campusFor,
  findRow,
  paginate,
  Refusal,
  requireRow,
  updateRows,
  type Handlers,
} from '@server/platform';
import { requireNotPast } from '@server/teaching';
import { closeCampus } from './close';
import { foreseeClosing, type Report } from './report';
import { closureView, noticesOf, withCounts } from './view';

export const closureHandlers: Handlers<typeof closures> = {
  async list(input, context) {
    const page = await paginate(context.db, closureView(context.db), input);
    return { ...page, records: await withCounts(context, page.records) };
  },

  async calls({ id }, context) {
    await requireRow(context.db, closureView(context.db), id, '停课记录');
    return (await noticesOf(context, [id])).flatMap(({ whyUnsent, ...notice }) =>
      whyUnsent ? { ...notice, whyUnsent } : [],
    );
  },

  async add(input, context) {
    const makeUpDate = (input.way === 'move' && input.makeUpDate) || null;
    const closing = { ...input, endDate: input.endDate ?? input.startDate, makeUpDate };
    requireNotPast(input.startDate, context.today);
    if (makeUpDate) requireNotPast(makeUpDate, context.today, 'makeUpDate');
    const report: Report = { lessons: [], begun: [], staying: [], clashes: [], warnings: [] };
    const ids = [];
    for (const schoolId of input.schoolIds) {
      const id = await closeCampus(
        context,
        await campusFor(context, schoolId, undefined),
        closing,
        report,
      );
      if (id) ids.push(id);
    }
    if (ids.length === 0) throw new Refusal('这些日子已经停课，也没有要处理的课了');
    const rows = await closureView(context.db).where('id', 'in', ids).orderBy('id').execute();
    const closed = await withCounts(context, rows);
    await foreseeClosing(context, closed, report);
    return closed;
  },

  async markCalled({ id, isCalled }, { db, now }) {
    const notice = await findRow(db, 'closureNotice', { id }, ['callTime']);
    if (!notice) throw Refusal.missing('停课通知');
    await updateRows(
      db,
      'closureNotice',
      { id },
      { callTime: isCalled ? (notice.callTime ?? now) : null },
    );
  },
};
