import {
  ById,
  commands,
  integer,
  limits,
  optional,
  query,
  reference,
  Repeatable,
  timeOfDay,
  z,
} from '@shared/platform';
import { CHOOSE_A_STUDENT } from '@shared/students';
import { Clash, lessonDate, Outcome, TermPreview, unitsOf } from '@shared/teaching';
import { LessonPayment } from '../roll-calls/payment';
import { bookingReads, bookingWrites, WithRest } from './contract';

/** A year of weeks. */
const MOST_LESSONS = 52;

const Slot = z.object({
  teacherId: reference('任课教师', '请选择任课教师!'),
  classroomId: optional(reference('教室')),
  startDate: lessonDate('上课日期'),
  beginTime: timeOfDay('上课时间'),
  endTime: timeOfDay('下课时间'),
});
const endsLater = ({ beginTime, endTime }: z.output<typeof Slot>): boolean => endTime > beginTime;
const ENDS_TOO_SOON = { path: ['endTime'], error: '下课时间须晚于上课时间' };

export const OneToOneFields = Slot.extend({
  ...Repeatable,
  studentId: reference('学员', CHOOSE_A_STUDENT),
  courseId: reference('课程'),
  schoolId: optional(reference('校区')),
  /** By default one. More are a week apart, around closed days. */
  lessonNumber: optional(integer('节数', 1, MOST_LESSONS)),
  unitsPerLesson: optional(unitsOf('每节扣课时', limits.unitsPerLesson)),
}).refine(endsLater, ENDS_TOO_SOON);

export const OneToOnePreview = TermPreview.extend({
  lessons: z.array(
    z.object({
      number: z.int(),
      startDate: z.string(),
      clashes: z.array(Clash),
      payment: LessonPayment,
    }),
  ),
});
export type OneToOnePreview = z.infer<typeof OneToOnePreview>;

const changing = commands({ access: 'oneToOne:add', writes: bookingWrites });

export const oneToOne = {
  preview: query('/edu/oneToOne/preview', {
    summary: '一对一约课预览',
    access: 'oneToOne:add',
    input: OneToOneFields,
    output: OneToOnePreview,
    reads: [...bookingReads, 'holiday'],
  }),
  add: changing('/edu/oneToOne/add', {
    summary: '一对一约课',
    input: OneToOneFields,
    output: Outcome,
    done: '已约好',
  }),
  move: changing('/edu/oneToOne/move', {
    summary: '一对一调课',
    input: Slot.extend({ ...ById.shape, ...Repeatable, ...WithRest }).refine(
      endsLater,
      ENDS_TOO_SOON,
    ),
    output: Outcome,
    done: '已调课',
  }),
};
