import { addDays, ellipsize, GRADE_DICTIONARY, sum } from '@shared/platform';
import { describeGuardian, relations } from '@shared/students';
import { openPlacesOf, seatName, SeatType, type Seat } from '@shared/teaching';
import { unitNames } from '@shared/money';
import type { familyChoices } from '@shared/family';
import { itemsOf, rowsWith, type Handlers } from '@server/platform';
import { requireStudent } from '@server/students';
import { absencesOf, dueLessonsOf, isAway, seatsIn, unmarkedBookingsOf } from '@server/teaching';
import { guardiansOfChild } from '../links/issue';
import { lessonsToBook, mayCancelBooking, whyNotBookable } from './errands/bookings';
import { collectorsOf } from './errands/details';
import { askingFor, whenOf, type Asking, type Timed } from './errands/errand';
import { mayCancelLeave, requireOwnAbsence } from './errands/leave';
import { makeUpsFor } from './errands/make-ups';
import { otherClasses, ownClasses } from './errands/places';
import { renewables } from './errands/renewal';
import { pendingFamilyRequests } from './view';

const ADDRESS_SHOWN = 6;
/** Unless they can still be made up. */
const PAST_ABSENCE_DAYS = 30;

const withWhen = <Lesson extends Timed>(lesson: Lesson): Lesson & { when: string } => ({
  ...lesson,
  when: whenOf(lesson),
});

/** Of a day and a time with a space between. */
function whenAt(time: string): string {
  const [startDate = '', beginTime = ''] = time.split(' ');
  return whenOf({ startDate, beginTime });
}

async function mattersWaiting(asking: Asking): Promise<string[]> {
  const pending = pendingFamilyRequests(asking).where('student.id', '=', asking.child.id);
  return (await pending.execute()).map(({ matter }) => matter);
}

function stateOf({ studentId, type }: Seat, childId: string): 'own' | 'free' | 'taken' {
  if (studentId === childId) return 'own';
  return type === SeatType.normal ? 'free' : 'taken';
}

export const choiceHandlers: Handlers<typeof familyChoices> = {
  async leaveChoices({ studentId }, context) {
    const asking = await askingFor(context, studentId);
    const { db, today, rules } = asking;
    const waiting = await mattersWaiting(asking);
    const lessons = (await dueLessonsOf(db, studentId)).filter(
      ({ startDate, mark, rollCallTime }) => startDate >= today && !mark && !rollCallTime,
    );
    const classIds = new Set((await ownClasses(asking).execute()).map(({ id }) => id));
    const absences = await absencesOf(db, studentId).orderBy('absence.day', 'desc').execute();
    return {
      isOffered: rules.familyLeave !== 'off',
      offersMakeUp: rules.familyMakeUp !== 'off',
      noticeHours: rules.familyNoticeHours,
      lessons: lessons.map((one) => ({
        ...withWhen(one),
        isAsked: waiting.includes(`leave:${one.id}`),
      })),
      absences: absences
        .filter(isAway)
        .map((absence) => ({
          ...absence,
          when: whenAt(`${absence.leaveDate} ${absence.leaveLessonName}`),
          makeUp:
            absence.state === 'booked'
              ? `${whenAt(absence.makeUpTime ?? '')} ${absence.makeUpClazzName}`
              : null,
          mayCancel: mayCancelLeave(absence, today),
          mayMakeUp: ['open', 'booked'].includes(absence.state) && classIds.has(absence.clazzId),
        }))
        .filter(
          (one) =>
            one.mayMakeUp || one.makeUp || one.leaveDate >= addDays(today, -PAST_ABSENCE_DAYS),
        ),
    };
  },

  async makeUpChoices({ studentId, absenceId }, context) {
    const asking = await askingFor(context, studentId);
    const absence = await requireOwnAbsence(asking, absenceId);
    const choices = await makeUpsFor(asking, absence);
    return choices.filter(({ id }) => id !== absence.makeUpLessonId).map(withWhen);
  },

  async bookingChoices({ studentId }, context) {
    const asking = await askingFor(context, studentId);
    const { db, today, rules } = asking;
    const [isOffered, offersWaiting] = [
      rules.familyBooking !== 'off',
      rules.familyWaiting !== 'off',
    ];
    const booked = (await unmarkedBookingsOf(db, [studentId])).filter(
      (one) => one.startDate >= today,
    );
    const lessons = isOffered ? await lessonsToBook(asking) : [];
    const classes = offersWaiting ? await otherClasses(asking) : [];
    const waiters = await rowsWith(db, 'waiting', { classId: classes.map(({ id }) => id) })
      .select(['classId', 'studentId'])
      .orderBy('id')
      .execute();
    return {
      isOffered,
      offersWaiting,
      booked: booked.map((one) => ({
        ...withWhen(one),
        id: one.lessonId,
        mayCancel: isOffered && mayCancelBooking(one, today),
      })),
      lessons: lessons
        .filter(
          ({ whyNot, clashes }) => clashes.length === 0 && (whyNot === null || whyNot === '已满'),
        )
        .map((lesson) => ({ ...withWhen(lesson), whyNot: whyNotBookable(lesson) })),
      fullClasses: classes.flatMap((target) => {
        const queue = waiters.filter(({ classId }) => classId === target.id);
        const turn = queue.findIndex((one) => one.studentId === studentId) + 1 || null;
        const isFull = openPlacesOf(target) <= queue.length;
        return isFull || turn ? { ...target, waitingCount: queue.length, turn } : [];
      }),
    };
  },

  async seatChoices({ studentId }, context) {
    const asking = await askingFor(context, studentId);
    const classes = [];
    for (const target of await ownClasses(asking).execute()) {
      const seats = (await seatsIn(asking, target)).map((seat) => ({
        ...seat,
        name: seatName(seat),
        state: stateOf(seat, studentId),
      }));
      if (seats.length > 0) classes.push({ ...target, seats });
    }
    return { isOffered: asking.rules.familySeat !== 'off', classes };
  },

  async renewalChoices({ studentId }, context) {
    const asking = await askingFor(context, studentId);
    const waiting = await mattersWaiting(asking);
    return [...(await renewables(asking))].flatMap(([matter, charges]) =>
      charges.slice(0, 1).map(({ className: name, kind }) => {
        const usable = charges.filter(({ endDate }) => !endDate || endDate >= asking.today);
        const hundredths = sum(usable.map((one) => Math.round(one.residueLessonNumber * 100)));
        return {
          chargeIds: charges.map(({ id }) => id),
          name,
          left: usable.length > 0 ? `还剩 ${hundredths / 100} ${unitNames[kind]}` : '已到期',
          isAsked: waiting.includes(matter),
        };
      }),
    );
  },

  async childDetails({ studentId }, context) {
    const { db, guardian, rules } = await askingFor(context, studentId);
    const student = await requireStudent(db, studentId);
    const grades = await itemsOf(db, GRADE_DICTIONARY);
    return {
      ...student,
      isOffered: rules.familyDetails !== 'off',
      grades: grades.filter(({ value, disabled }) => !disabled || value === student.grade),
      addressStart: student.address && ellipsize(student.address, ADDRESS_SHOWN),
      contact: {
        ...guardian,
        title: guardian.relation === 'other' ? '联系人' : relations[guardian.relation],
      },
      guardians: (await guardiansOfChild(db, studentId)).map(describeGuardian),
      collectors: await collectorsOf(db, studentId),
    };
  },
};
