import type { classes } from '@shared/teaching';
import { recordHandlers, type Handlers } from '@server/platform';
import { requireStudent } from '@server/students';
import { foreseeCrowding } from '../bookings/places';
import { places } from '../enrolments/places';
import { carrySeats } from '../seats/carry';
import { classColumns } from './columns';
import { carryToLessons, CLASS_IN_USE, removeLessonsOf } from './lessons';
import { classSortKeys, classView, requireClass } from './view';

const records = recordHandlers({
  table: 'class',
  label: '班级',
  whenInUse: CLASS_IN_USE,
  view: classView,
  sortKeys: classSortKeys,
  toColumns: classColumns,
  beforeRemove: removeLessonsOf,
});

export const classHandlers = {
  ...records,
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
