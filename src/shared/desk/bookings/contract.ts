import {
  ById,
  command,
  flag,
  Keyword,
  listInput,
  MaybeText,
  optional,
  pageOf,
  query,
  reference,
  referenceList,
  Repeatable,
  textCode,
  z,
  type Topic,
} from '@shared/platform';
import { CHOOSE_A_STUDENT } from '@shared/students';
import { BookedLesson, ClassLesson, scheduleReads } from '@shared/teaching';
import { Usable } from '@shared/money';
import { LessonPayment } from '../roll-calls/payment';

export const bookingScopes = { coming: '还没上的', marked: '已点名的' } as const;

export const Balance = Usable.extend({
  bookedNumber: z
    .number()
    .describe('What the holders have booked on it, paid for or not: 课时, or lessons of a card'),
});
export type Balance = z.infer<typeof Balance>;

export const BookingEntry = BookedLesson.extend({
  payment: LessonPayment.nullable().describe('What will pay. Null once marked, and while on leave'),
  balances: z.array(Balance).describe('The packs and cards that are for the lesson'),
});
export type BookingEntry = z.infer<typeof BookingEntry>;

export const OpenLesson = ClassLesson.extend({ freePlaces: z.int() });
export type OpenLesson = z.infer<typeof OpenLesson>;

export const BookableLesson = OpenLesson.extend({
  whyNot: MaybeText.describe('Why the student cannot book it, whatever would pay'),
  clashes: z.array(z.string()).describe("The student's other lessons at that time"),
  payment: LessonPayment,
});
export type BookableLesson = z.infer<typeof BookableLesson>;

export const bookingReads: Topic[] = [...scheduleReads, 'charge', 'student', 'lead'];
export const bookingWrites: Topic[] = ['attendance', 'schedule', 'class', 'student', 'lead'];

/** The later ones of the same class, on the same weekday and at the same time. */
export const WithRest = { withRest: optional(flag('以后每周的这节课')) };

const [studentId, classId] = [reference('学员', CHOOSE_A_STUDENT), reference('班级')];

export const bookings = {
  list: query('/edu/booking/list', {
    summary: '约课记录',
    access: ['booking:list', 'oneToOne:list'],
    input: listInput({
      filters: { schoolId: 'text', startDate: 'date', isOneToOne: 'number' },
      sortable: ['startDateTime'],
      extra: {
        studentId: optional(studentId),
        classId: optional(classId),
        scope: optional(textCode('范围', bookingScopes)),
        keyword: Keyword,
      },
    }),
    output: pageOf(BookingEntry),
    reads: bookingReads,
  }),
  balances: query('/edu/booking/balances', {
    summary: '课时余量与已约的课',
    access: ['booking:list', 'oneToOne:list'],
    input: z.object({ studentId }),
    output: z.array(Balance),
    reads: bookingReads,
  }),
  choices: query('/edu/booking/choices', {
    summary: '可以约的课',
    access: 'booking:add',
    input: z.object({
      studentId,
      classId,
      /** Those chosen so far, which are paid for before any other. */
      lessonIds: optional(referenceList('课节')),
    }),
    output: z.array(BookableLesson),
    reads: bookingReads,
  }),
  openLessons: query('/edu/booking/openLessons', {
    summary: '近期的课和余位',
    access: ['booking:add', 'charge:add'],
    input: z.object({ schoolId: optional(reference('校区')), keyword: Keyword }),
    output: z.array(OpenLesson),
    reads: bookingReads,
  }),
  add: command('/edu/booking/add', {
    summary: '约课',
    access: 'booking:add',
    input: z.object({
      ...Repeatable,
      studentId,
      classId,
      lessonIds: referenceList('课节').refine((ids) => ids.length > 0, '请选择课节!'),
    }),
    output: z.object({ ids: z.array(z.string()) }),
    writes: bookingWrites,
    done: '已约好',
  }),
  cancel: command('/edu/booking/cancel', {
    summary: '取消约课',
    access: ['booking:add', 'oneToOne:add'],
    input: ById.extend(WithRest),
    output: z.object({ count: z.int() }),
    writes: bookingWrites,
    done: '已取消',
  }),
};
