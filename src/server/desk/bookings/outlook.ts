// What will pay for lessons still to come. Nothing is set aside: the roll call asks the same rule again.
import { sql } from 'kysely';
import { sum } from '@shared/platform';
import { ONE_UNIT } from '@shared/teaching';
import { drawInTurn, isFor, type Draw, type Entitlement, type Sitting } from '@shared/money';
import { Balance, LessonPayment } from '@shared/desk';
import { can, everyCampus, foreseeLast, idsIn, worksAt, type Context } from '@server/platform';
import { familiesOf, familyOf } from '@server/students';
import {
  bookingView,
  describeBooking,
  IN_TIME_ORDER,
  unmarkedBookingsOf,
  type BookingRow,
  type ClassRow,
} from '@server/teaching';
import {
  asUsable,
  entitlementsOf,
  entitlementsWhere,
  isCurrent,
  type ChargeRow,
} from '@server/money';
import { paymentOf } from '../roll-calls/payment';

export type Intended = Pick<
  BookingRow,
  'studentId' | 'clazzId' | 'courseId' | 'schoolId' | 'startDate' | 'unitsPerLesson'
>;

interface Outlook {
  /** Null for a booking that is marked, or on leave. */
  ofBooking: (booked: BookingRow) => LessonPayment | null;
  /** For more lessons, taken in turn after all that is booked. */
  ofMore: (lessons: readonly Intended[]) => LessonPayment[];
  /** The student's packs and cards: all of them, or those for a lesson. */
  balancesOf: (of: Intended | { studentId: string }) => Balance[];
}

const sittingOf = (lesson: Intended): Sitting => ({
  studentId: lesson.studentId,
  classId: lesson.clazzId,
  courseId: lesson.courseId,
  campusId: lesson.schoolId,
  day: lesson.startDate,
  units: lesson.unitsPerLesson,
});

/** It counts the bookings of the students' whole families, at any campus, since packs are shared. */
export async function outlookFor(
  { db, caller, today }: Context,
  studentIds: readonly string[],
): Promise<Outlook> {
  const everyone = [...new Set(studentIds.flatMap(await familiesOf(db, studentIds)))];
  const booked = (await unmarkedBookingsOf(everyCampus(db), everyone)).filter(
    ({ state }) => state === 'booked',
  );
  const held = [
    ...(await entitlementsOf(db, everyone, null)),
    ...(await entitlementsWhere(
      db,
      sql`"studentId" in (${sql.join(['', ...everyone])}) and kind = 'class' and charge.status = 'open'`,
    )),
  ];
  const sittings = booked.map(sittingOf);
  const draws = drawInTurn(held, sittings);
  const heldFor = (lesson: Intended): Entitlement[] =>
    held.filter((charge) => isFor(charge, sittingOf(lesson)));
  const shown = (lesson: Intended, drawn: Draw[] = []): LessonPayment =>
    paymentOf(drawn, heldFor(lesson), lesson.startDate);

  // What nothing can pay for counts against the latest pack or card, so that a shortfall shows.
  const claims = booked.flatMap((one, at) => {
    if (draws[at]?.length) return draws[at];
    const charge = heldFor(one).findLast((other) => isCurrent(other, today));
    return charge ? { charge, size: one.unitsPerLesson } : [];
  });
  function balanceOf(charge: Entitlement): Balance {
    const sizes = claims.flatMap((claim) => (claim.charge.id === charge.id ? claim.size : []));
    const bookedNumber = charge.kind === 'pack' ? sum(sizes) / ONE_UNIT : sizes.length;
    return { ...asUsable(charge, today), bookedNumber };
  }
  const heldBy = (studentId: string): Entitlement[] =>
    held.filter(
      ({ holderIds, campusIds }) =>
        holderIds.includes(studentId) && (campusIds?.some((id) => worksAt(caller, id)) ?? true),
    );

  return {
    ofBooking(one) {
      const at = booked.findIndex(({ id }) => id === one.id);
      return at < 0 ? null : shown(one, draws[at]);
    },
    ofMore(lessons) {
      const more = drawInTurn(held, [...sittings, ...lessons.map(sittingOf)]).slice(
        sittings.length,
      );
      return lessons.map((lesson, at) => shown(lesson, more[at]));
    },
    balancesOf: (of) =>
      ('clazzId' in of ? heldFor(of) : heldBy(of.studentId))
        .filter((charge) => isCurrent(charge, today))
        .map(balanceOf),
  };
}

/** For lessons that have just been given their times, which may be past a pack's end. */
export async function unpaidBookingsAt(
  context: Context,
  target: ClassRow,
  lessons: readonly { number: number }[],
): Promise<string[]> {
  const booked = await bookingView(context.db)
    .where('class.id', '=', target.id)
    .where('classLesson.number', 'in', [0, ...lessons.map(({ number }) => number)])
    .orderBy(IN_TIME_ORDER)
    .execute();
  if (booked.length === 0) return [];
  const studentIds = [...new Set(booked.map(({ studentId }) => studentId))];
  const { ofBooking } = await outlookFor(context, studentIds);
  return studentIds.flatMap((id) => {
    const unpaid = booked.filter((one) => one.studentId === id && ofBooking(one)?.whyUnpaid);
    const [first] = unpaid;
    if (!first) return [];
    const who = can(context.caller, 'clazz:student') ? first.studentName : '一名学员';
    return `${who} ${first.startDate} 起约的 ${unpaid.length} 节扣不了课时：${ofBooking(first)?.whyUnpaid}。上课前请续费或延期`;
  });
}

/** The bookings that counted on a charge, and that nothing else will pay for. */
export async function foreseeStranded(context: Context, charge: ChargeRow): Promise<void> {
  const { db } = context;
  const { studentId, classId, courseIds } = charge;
  foreseeLast(context, async () => {
    const holderIds = charge.isShared ? await familyOf(db, studentId) : [studentId];
    const booked = (await unmarkedBookingsOf(db, holderIds)).filter(
      (one) => one.clazzId === classId || idsIn(courseIds ?? '').includes(one.courseId),
    );
    const outlook = booked.length > 0 ? await outlookFor(context, holderIds) : undefined;
    return {
      title: '这些约好的课将没有课时可扣',
      advice: '预约不会自动取消。不来上的，请到学员的“约课”里取消，把名额让出来。',
      affected: booked.filter((one) => outlook?.ofBooking(one)?.whyUnpaid).map(describeBooking),
    };
  });
}
