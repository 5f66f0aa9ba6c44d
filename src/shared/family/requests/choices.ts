// What each of the family's screens offers. None of it names another child.
import {
  codeOf,
  FAMILY_PATH,
  MaybeText,
  MaybeWithPhones,
  Option,
  reference,
  WithPhones,
  z,
} from '@shared/platform';
import { absenceKinds, absenceStates } from '@shared/teaching';
import { familyQuery, ofChild } from '../page/kit';

const OfChild = z.object(ofChild);
const isOffered = z.boolean().describe('False if the school has turned it off');

const Lesson = z.object({
  id: z.string(),
  when: z.string(),
  clazzName: z.string(),
  teacherName: MaybeText,
});
const OpenLesson = Lesson.extend({ freePlaces: z.int() });

export const familyChoices = {
  leaveChoices: familyQuery(`${FAMILY_PATH}leaveChoices`, {
    summary: '家长可以请假、补课的课',
    input: OfChild,
    output: z.object({
      isOffered,
      offersMakeUp: isOffered,
      noticeHours: z.int(),
      lessons: z.array(
        Lesson.extend({ isAsked: z.boolean().describe('Leave waits for the desk') }),
      ),
      absences: z.array(
        z.object({
          id: z.string(),
          lessonId: z.string(),
          when: z.string(),
          clazzName: z.string(),
          kind: codeOf(absenceKinds),
          state: codeOf(absenceStates),
          makeUp: MaybeText,
          mayCancel: z.boolean(),
          mayMakeUp: z.boolean(),
        }),
      ),
    }),
  }),
  makeUpChoices: familyQuery(`${FAMILY_PATH}makeUpChoices`, {
    summary: '家长可以约的补课',
    input: OfChild.extend({ absenceId: reference('请假记录') }),
    output: z.array(OpenLesson),
  }),
  bookingChoices: familyQuery(`${FAMILY_PATH}bookingChoices`, {
    summary: '家长可以约的课和可以候补的班',
    input: OfChild,
    output: z.object({
      isOffered,
      offersWaiting: isOffered,
      booked: z.array(Lesson.extend({ mayCancel: z.boolean() })),
      lessons: z.array(OpenLesson.extend({ schoolName: z.string(), whyNot: MaybeText })),
      fullClasses: z.array(
        z.object({
          id: z.string(),
          className: z.string(),
          schoolName: z.string(),
          startClassTime: z.string(),
          waitingCount: z.int(),
          turn: z.int().nullable().describe("The child's place in the queue, from 1"),
        }),
      ),
    }),
  }),
  seatChoices: familyQuery(`${FAMILY_PATH}seatChoices`, {
    summary: '家长可以选的座位',
    input: OfChild,
    output: z.object({
      isOffered,
      classes: z.array(
        z.object({
          id: z.string(),
          className: z.string(),
          classroomName: MaybeText,
          seats: z.array(
            z.object({
              id: z.string(),
              x: z.int(),
              y: z.int(),
              name: z.string(),
              state: z.enum(['free', 'own', 'taken']),
            }),
          ),
        }),
      ),
    }),
  }),
  renewalChoices: familyQuery(`${FAMILY_PATH}renewalChoices`, {
    summary: '家长可以续的课',
    input: OfChild,
    output: z.array(
      z.object({
        chargeIds: z.array(z.string()).describe('All of one class or product, latest first'),
        name: z.string(),
        left: z.string(),
        isAsked: z.boolean(),
      }),
    ),
  }),
  childDetails: familyQuery(`${FAMILY_PATH}childDetails`, {
    summary: '家长看孩子的资料',
    input: OfChild,
    output: z.object({
      isOffered,
      name: z.string(),
      sex: z.int().nullable(),
      birthday: MaybeText,
      department: MaybeText,
      grade: MaybeText,
      grades: z.array(Option),
      addressStart: MaybeWithPhones.describe('No more, since a receipt may be dropped'),
      contact: z.object({ title: z.string(), name: MaybeText, phone: MaybeWithPhones }),
      guardians: z.array(z.string()),
      collectors: z.array(WithPhones),
      consentGuardian: MaybeText,
      consentTime: MaybeText,
    }),
  }),
};
