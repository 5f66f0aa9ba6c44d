import type { classes } from '@shared/teaching';
import { EVERY_ROW, foresee, paginate, recordHandlers, type Handlers } from '@server/platform';
import { requireStudent } from '@server/students';
import { requireTerm } from '@server/curriculum';
import { foreseeCrowding } from '../bookings/places';
import { requireHoldersInReach } from '../enrolments/held-places';
import { places } from '../enrolments/places';
import { carrySeats } from '../seats/carry';
import { classColumns } from './columns';
import { carryToLessons, CLASS_IN_USE, removeLessonsOf } from './lessons';
import { classSortKeys, classView, isOfTerm, requireClass } from './view';

const records = recordHandlers({
  table: 'class',
  label: '班级',
  whenInUse: CLASS_IN_USE,
  view: classView,
  toColumns: classColumns,

  async beforeRemove(target, context) {
    await requireHoldersInReach(context, target);
    await removeLessonsOf(target, context);
    await foresee(context, () => ({
      title: '为老学员保留的名额会一并取消',
      affected:
        target.heldNumber > 0 ? [{ text: `${target.className}：${target.heldNumber} 人` }] : [],
    }));
  },
});

export const classHandlers = {
  ...records,

  list: async (input, context) => {
    const term = input.termId && (await requireTerm(context.db, input.termId));
    const view = classView(context, input).where(term ? isOfTerm(term) : EVERY_ROW);
    return paginate(context.db, view, input, classSortKeys);
  },

  get: ({ id }, context) => requireClass(context, id),

  async edit(input, context) {
    const previous = await records.get(input, context);
    const edited = await records.edit(input, context);
    await carryToLessons(context, previous, edited);
    await carrySeats(context, previous, edited);
    if (edited.capacity < previous.capacity) await foreseeCrowding(context, edited.id);
    return records.get(input, context);
  },

  async ofStudent({ studentId }, context) {
    await requireStudent(context.db, studentId);
    const joined = places(context.db).select('classId').where('studentId', '=', studentId);
    return classView(context)
      .where('class.id', 'in', joined)
      .orderBy('class.startDate', 'desc')
      .orderBy('class.id')
      .execute();
  },
} satisfies Handlers<typeof classes>;
