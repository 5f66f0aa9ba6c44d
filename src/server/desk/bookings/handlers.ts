import { sql } from 'kysely';
import { limits } from '@shared/platform';
import { ClassLesson } from '@shared/teaching';
import { bookings } from '@shared/desk';
import {
  anyOf,
  authorise,
  can,
  foresee,
  mapPage,
  nameMatches,
  paginate,
  Refusal,
  type Context,
  type Handlers,
} from '@server/platform';
import { requireStudent, studentMatches } from '@server/students';
import {
  bookingView,
  bookLessons,
  cancelBookings,
  classLessonView,
  describeBooking,
  IN_TIME_ORDER,
  IS_UNMARKED,
  prospectsFor,
  requireBooking,
  requireClass,
  seriesFrom,
  withClock,
  withFreePlaces,
  type BookingRow,
  type ClassRow,
} from '@server/teaching';
import { outlookFor, type Intended } from './outlook';

const intendedBy =
  (studentId: string, { unitsPerLesson }: ClassRow) =>
  (lesson: ClassLesson): Intended => ({ ...lesson, studentId, unitsPerLesson });

async function comingLessons({ db, today }: Context, classId: string): Promise<ClassLesson[]> {
  const lessons = await classLessonView(db)
    .where('class.id', '=', classId)
    .where('classLesson.day', '>=', today)
    .orderBy(IN_TIME_ORDER)
    .execute();
  return lessons.map(withClock);
}

async function foreseeCancelling(context: Context, series: readonly BookingRow[]): Promise<void> {
  await foresee(context, async () => {
    const { ofBooking } = await outlookFor(
      context,
      series.slice(0, 1).map(({ studentId }) => studentId),
    );
    const isBought = (booked: BookingRow): boolean => ofBooking(booked)?.draws[0]?.kind === 'class';
    return [
      {
        title: `一共取消 ${series.length} 节`,
        affected: series.length > 1 ? series.map(describeBooking) : [],
      },
      {
        title: '这节课已经开始，取消后不会扣课时',
        advice: '孩子来了，或没来也要扣课，请返回，由老师点名。',
        affected: series.filter((one) => one.startDateTime <= context.now).map(describeBooking),
      },
      {
        title: '为这节课交的钱不会自动退还',
        advice: '可以用它另约本班的一节课，或到学员的“费用”里退费。',
        affected: series.filter(isBought).map(describeBooking),
      },
    ];
  });
}

export const bookingHandlers = {
  async list(input, context) {
    const { db, caller } = context;
    const { studentId, classId, scope, keyword } = input;
    let view = bookingView(db).where(
      anyOf([studentMatches(keyword, caller), nameMatches('class.name', keyword)]),
    );
    if (studentId) view = view.where('booking.studentId', '=', studentId);
    if (classId) view = view.where('class.id', '=', classId);
    if (scope)
      view = view.where(scope === 'coming' ? IS_UNMARKED : sql<boolean>`not ${IS_UNMARKED}`);
    if (!can(caller, 'booking:list')) view = view.where('class.isOneToOne', '=', 1);
    if (!can(caller, 'oneToOne:list')) view = view.where('class.isOneToOne', '=', 0);
    const byTime = { field: 'startDateTime', order: scope === 'coming' ? 'asc' : 'desc' } as const;
    const page = await paginate(db, view, { ...input, sort: input.sort ?? byTime });
    const outlook = await outlookFor(
      context,
      page.records.map((booked) => booked.studentId),
    );
    return mapPage(page, (booked) => ({
      ...booked,
      payment: outlook.ofBooking(booked),
      balances: outlook.balancesOf(booked),
    }));
  },

  async balances({ studentId }, context) {
    await requireStudent(context.db, studentId);
    return (await outlookFor(context, [studentId])).balancesOf({ studentId });
  },

  async choices({ studentId, classId, lessonIds }, context) {
    await requireStudent(context.db, studentId);
    const intended = intendedBy(studentId, await requireClass(context, classId));
    const prospects = await prospectsFor(context, studentId, await comingLessons(context, classId));
    const { ofMore } = await outlookFor(context, [studentId]);
    const chosen = prospects.filter(({ id, whyNot }) => !whyNot && lessonIds?.includes(id));
    return prospects.flatMap((lesson) => {
      const inTurn = chosen.includes(lesson) ? chosen : [...chosen, lesson];
      const payment = ofMore(inTurn.map(intended))[inTurn.indexOf(lesson)];
      return payment ? { ...lesson, payment } : [];
    });
  },

  async openLessons({ schoolId, keyword }, { db, unruled, today }) {
    const lessons = await classLessonView(db)
      .innerJoin('course', 'course.id', 'class.courseId')
      .where('class.isOneToOne', '=', 0)
      .where('classLesson.day', '>=', today)
      .$if(Boolean(schoolId), (rows) => rows.where('classLesson.campusId', '=', schoolId ?? ''))
      .where(anyOf([nameMatches('class.name', keyword), nameMatches('course.title', keyword)]))
      .orderBy(IN_TIME_ORDER)
      .limit(limits.selectOptions)
      .execute();
    return withFreePlaces(unruled, lessons);
  },

  async add({ studentId, classId, lessonIds }, context) {
    await requireStudent(context.db, studentId);
    const target = await requireClass(context, classId);
    // Before the new ones exist, so that they cannot take what earlier bookings count on.
    const { ofMore } = await outlookFor(context, [studentId]);
    const ids = await bookLessons(context, target, studentId, lessonIds);
    const lessons = (await comingLessons(context, classId)).filter(({ id }) =>
      lessonIds.includes(id),
    );
    for (const [at, { whyUnpaid }] of ofMore(lessons.map(intendedBy(studentId, target))).entries())
      if (whyUnpaid)
        throw Refusal.at('lessonIds', `${lessons[at]?.startDate} 的课不能约：${whyUnpaid}`);
    return { ids };
  },

  async cancel({ id, withRest }, context) {
    const first = await requireBooking(context.db, id);
    authorise(context.caller, first.isOneToOne ? 'oneToOne:add' : 'booking:add');
    const series = await seriesFrom(context.db, first, Boolean(withRest));
    await foreseeCancelling(context, series);
    await cancelBookings(context, series);
    return { count: series.length };
  },
} satisfies Handlers<typeof bookings>;
