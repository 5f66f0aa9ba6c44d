// What a family says in asking for each kind of thing.
import { flag, optional, personName, phone, reference, text, z } from '@shared/platform';
import { StudentFields } from '@shared/students';
import type { FamilyRequestKind } from './kinds';

const [lessonId, classId] = [reference('课节'), reference('班级')];
const absenceId = reference('请假记录');

export const wishes = {
  takeLeave: z.object({ lessonId }),
  cancelLeave: z.object({ absenceId }),
  bookMakeUp: z.object({ absenceId, lessonId }),
  cancelMakeUp: z.object({ absenceId }),
  bookLesson: z.object({ lessonId }),
  cancelBooking: z.object({ lessonId }),
  joinWaiting: z.object({ classId }),
  cancelWaiting: z.object({ classId }),
  chooseSeat: z.object({ classId, seatId: reference('座位') }),
  renew: z.object({ chargeId: reference('要续的课') }),
  editDetails: StudentFields.pick({
    name: true,
    sex: true,
    birthday: true,
    department: true,
    grade: true,
    address: true,
  }).partial(),
  editContact: z.object({
    name: optional(personName('您的姓名')),
    phone: optional(phone('您的电话')),
  }),
  editCollector: z.object({ collector: text('接送人', 50), mayCollect: flag('可以接') }),
  giveConsent: z.object({ name: personName('监护人姓名') }),
  withdrawConsent: z.object({}),
} satisfies Record<FamilyRequestKind, z.ZodObject>;

export type Wishes = { [Kind in FamilyRequestKind]: z.output<(typeof wishes)[Kind]> };
