import { addDays } from '@shared/platform';
import { bookings, type LessonPayment } from '@shared/desk';
import type { Wishes } from '@shared/family';
import { findRow, Refusal, unscoped } from '@server/platform';
import {
  classLessonView,
  IN_TIME_ORDER,
  prospectsFor,
  requireClassLesson,
  unmarkedBookingsOf,
  withClock,
  type BookingRow,
  type Prospect,
} from '@server/teaching';
import { entitlementsOf, isCurrent } from '@server/money';
import { bookingHandlers, outlookFor } from '@server/desk';
import { describeCost } from './cost';
import { whyLate, type Asking, type Errand } from './errand';
import { planAt } from './leave';

const DAYS_AHEAD = 28;

/** Only those whose desk can see the child, and so can answer. */
export async function campusesOf({ db, child }: Asking): Promise<string[]> {
  const visits = unscoped<{
    campusId: string;
  }>`select "campusId" from visit where "studentId" = ${child.id}`;
  return [child.campusId, ...(await visits.execute(db)).rows.map(({ campusId }) => campusId)];
}

/** Others' coming lessons in the courses of the child's packs and cards, or of a single lesson paid for. */
export async function lessonsToBook(
  asking: Asking,
): Promise<(Prospect & { payment?: LessonPayment })[]> {
  const { db, child, now, today } = asking;
  const held = (await entitlementsOf(db, [child.id], null)).filter(
    (charge) => charge.holderIds.includes(child.id) && isCurrent(charge, today),
  );
  const singles = db
    .selectFrom('charge')
    .innerJoin('chargeTally', 'chargeTally.chargeId', 'charge.id')
    .select('classId')
    .where('studentId', '=', child.id)
    .where('enrolmentId', 'is', null)
    .where('lessonsLeft', '>', 0);
  const courseIds = ['', ...held.flatMap((charge) => charge.courseIds)];
  const rows = await classLessonView(db)
    .select('class.unitsPerLesson')
    .where('class.isOneToOne', '=', 0)
    .where('classLesson.campusId', 'in', await campusesOf(asking))
    .where('classLesson.day', '>=', today)
    .where('classLesson.day', '<=', addDays(today, DAYS_AHEAD))
    .where('classLesson.rollCallTime', 'is', null)
    .where((eb) => eb('class.courseId', 'in', courseIds).or('class.id', 'in', singles))
    .orderBy(IN_TIME_ORDER)
    .execute();
  const lessons = rows.filter(({ startDateTime }) => startDateTime > now).map(withClock);
  const { ofMore } = await outlookFor(asking, [child.id]);
  const payments = lessons.flatMap((lesson) => ofMore([{ ...lesson, studentId: child.id }]));
  const prospects = await prospectsFor(asking, child.id, lessons);
  return prospects.map((prospect, at) => ({ ...prospect, payment: payments[at] }));
}

export const whyNotBookable = ({
  whyNot,
  clashes,
  payment,
}: Prospect & { payment?: LessonPayment }): string | null =>
  whyNot ?? (clashes[0] ? `和 ${clashes[0]} 冲突` : (payment?.whyUnpaid ?? null));

/** A one-to-one lesson would go with its booking, so for that a family asks for leave. */
export const mayCancelBooking = (booked: BookingRow, today: string): boolean =>
  !booked.isOneToOne && booked.startDate >= today;

export const bookLesson: Errand<Wishes['bookLesson']> = {
  access: bookings.add.access,
  service: 'familyBooking',

  async examine({ lessonId }, asking) {
    const lesson = (await lessonsToBook(asking)).find(({ id }) => id === lessonId);
    if (!lesson?.payment) throw new Refusal('这节课现在不能约，请重新选择');
    const whyNot = whyNotBookable(lesson);
    if (whyNot) throw new Refusal(`这节课不能约：${whyNot}`);
    const hours = asking.rules.familyNoticeHours;
    return {
      ...planAt(lesson),
      matter: `booking:${lessonId}`,
      effects: [
        `上课后${describeCost(lesson.payment)}`,
        hours > 0 && `上课前 ${hours} 小时以内要取消，须前台同意`,
      ],
    };
  },

  async perform({ studentId, lessonId }, context) {
    const { clazzId: classId } = await requireClassLesson(context.db, lessonId);
    return bookingHandlers.add({ studentId, classId, lessonIds: [lessonId] }, context);
  },
};

export const cancelBooking: Errand<Wishes['cancelBooking']> = {
  access: bookings.add.access,
  service: 'familyBooking',

  async examine({ lessonId }, asking) {
    const { db, child, today } = asking;
    const all = await unmarkedBookingsOf(db, [child.id]);
    const booked = all.find((one) => one.lessonId === lessonId);
    if (!booked) throw Refusal.missing('约课记录');
    if (!mayCancelBooking(booked, today)) throw new Refusal('这节课不能在这里取消，请联系前台');
    return {
      ...planAt(await requireClassLesson(db, lessonId)),
      matter: `booking:${lessonId}`,
      whyDesk: whyLate(asking, booked),
      effects: ['取消后这节课不扣课时，名额让给别的孩子'],
    };
  },

  async perform({ studentId, lessonId: classLessonId }, context) {
    const booked = await findRow(context.db, 'booking', { studentId, classLessonId }, ['id']);
    return bookingHandlers.cancel({ id: booked?.id ?? '' }, context);
  },
};
