import { SeatType, SEES_SITTERS, type seats } from '@shared/teaching';
import {
  authorise,
  deleteRecords,
  paginate,
  Refusal,
  rowsWith,
  type Context,
  type Handlers,
} from '@server/platform';
import { requireStudent } from '@server/students';
import { requireClass } from '../classes/view';
import { places } from '../enrolments/places';
import { saveLayout } from './save-layout';
import { seatStudent } from './seating';
import { LAYOUT, layoutView, requireLayout, seatsFor, seatsIn, seatsOf } from './view';

async function reseat(
  { classId, studentId, seatId }: { classId: string; studentId: string; seatId?: string },
  context: Context,
): Promise<void> {
  const target = await requireClass(context, classId);
  await requireStudent(context.db, studentId);
  const place = await places(context.db)
    .select(['id', 'studentId'])
    .where('classId', '=', classId)
    .where('studentId', '=', studentId)
    .executeTakeFirst();
  if (!place) throw Refusal.at('studentId', '该学员不在这个班级');
  return seatStudent(context, target, place, seatId ?? null);
}

export const seatHandlers = {
  layouts: (input, { db }) => paginate(db, layoutView(db, input.keyword), input),

  options: ({ schoolId }, { db }) =>
    rowsWith(db, 'seatLayout', { campusId: schoolId })
      .select(['id as value', 'name as text'])
      .orderBy('id')
      .execute(),

  async plan({ id, classId }, context) {
    const layout = await requireLayout(context.db, id);
    if (!classId) return { ...layout, seats: await seatsOf(context.db, id) };
    // Drawing layouts gives no right to children's names.
    authorise(context.caller, SEES_SITTERS);
    await requireClass(context, classId);
    return { ...layout, seats: await seatsFor(context, id, classId) };
  },

  async taken({ classId }, context) {
    const all = await seatsIn(context, await requireClass(context, classId));
    return all.filter(({ type }) => type === SeatType.taken);
  },

  save: async (input, context) => requireLayout(context.db, await saveLayout(input, context)),
  remove: ({ id }, context) =>
    deleteRecords(context, { ...LAYOUT, whenInUse: '有教室使用的布局不能删除' }, [id]),
  choose: reseat,
  release: reseat,
} satisfies Handlers<typeof seats>;
