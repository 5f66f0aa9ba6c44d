import {
  Amount,
  codeOf,
  command,
  commands,
  MaybeText,
  MaybeWithPhones,
  optional,
  queries,
  reference,
  Repeatable,
  text,
  timeOfDay,
  timestamp,
  WithPhones,
  z,
} from '@shared/platform';
import { ClassLesson } from '@shared/teaching';

export const presences = {
  expected: '未到',
  missing: '没来',
  here: '已到',
  gone: '已离开',
  leave: '请假',
} as const;
export type Presence = keyof typeof presences;

export const Attendee = z.object({
  presence: codeOf(presences).describe('`missing` once the lesson has begun'),
  arriveTime: MaybeText.describe('Null for a child whom only the roll has as present'),
  departTime: MaybeText,
  collector: MaybeText,
  callNote: MaybeWithPhones,
  isGuest: z.boolean(),
});

export const DoorLesson = ClassLesson.pick({
  id: true,
  clazzName: true,
  beginTime: true,
  endTime: true,
  classroomName: true,
  teacherName: true,
});

export const LessonsLeft = z.object({
  left: z.array(z.string()).describe('Of whatever can pay for it, in words'),
  isLow: z.boolean(),
});

export const Visitor = z.object({
  studentId: z.string(),
  name: z.string(),
  no: z.string(),
  phone: WithPhones,
  isSibling: z.boolean().describe('Found only through a brother or sister'),
  careNote: MaybeWithPhones,
  arrearsAmount: Amount.nullable().describe('Null for those who may not see charges'),
  unpaidLessons: z.int(),
  lessonAtHand: MaybeText.describe('The id of the lesson that is on, or about to be'),
  lessons: z
    .array(DoorLesson.extend({ ...Attendee.shape, ...LessonsLeft.shape }))
    .describe('Today’s, in order of time'),
});
export type Visitor = z.output<typeof Visitor>;

/** A lead, who is on no roll and uses no lesson. */
export const TrialVisitor = Attendee.omit({ isGuest: true }).extend({
  trialId: z.string(),
  leadId: z.string(),
  name: z.string(),
  phone: WithPhones,
  careNote: MaybeWithPhones.describe('Only one who has since become a student can have one'),
  ownerName: MaybeText.describe('Who looks after the family'),
  mayCollect: z.array(z.string()),
});
export type TrialVisitor = z.output<typeof TrialVisitor>;

export const BoardLesson = DoorLesson.extend({
  children: z.array(
    Attendee.extend({
      studentId: z.string(),
      name: z.string(),
      phone: WithPhones,
      careNote: MaybeWithPhones,
    }),
  ),
  trials: z.array(TrialVisitor),
});
export type BoardLesson = z.output<typeof BoardLesson>;

export const DoorFields = z.object({
  careNote: optional(text('注意事项', 200)),
  collectors: optional(text('其他可接的人', 200)),
  // Longer than a phone's tail, or typing one could check another child in.
  cardNo: optional(
    text('卡号', 32).pipe(z.string().regex(/^[\w-]{8,}$/, '卡号须为至少 8 位的数字或字母')),
  ),
});

export const BY_THEMSELVES = '自己离开';

const studentId = reference('学员');
const AtLesson = z.object({ ...Repeatable, studentId, id: reference('课节') });
const callNote = text('联系结果', 200);
const collector = text('接走的人', 50);
const access = 'checkIn:add';
const read = queries({
  access,
  reads: ['attendance', 'schedule', 'enrolment', 'student', 'charge', 'lead'],
});
const write = commands({ access, writes: ['attendance', 'charge', 'schedule'] });

export const checkIn = {
  find: read('/edu/checkIn/find', {
    summary: '查找要签到的学员',
    input: z.object({ keyword: text('卡号、电话尾号或姓名', 50) }),
    output: z.object({
      isCard: z.boolean(),
      hasMore: z.boolean(),
      visitors: z.array(Visitor).describe('Those with a lesson today come first'),
      trials: z
        .array(TrialVisitor.extend({ lesson: DoorLesson, isAtHand: z.boolean() }))
        .describe('Today’s'),
    }),
  }),
  add: write('/edu/checkIn/add', {
    summary: '签到',
    isFrequent: true,
    input: AtLesson.extend({
      time: optional(
        z.union([timestamp('到校时间'), timeOfDay('到校时间')], '到校时间不是有效的时间'),
      ).describe('By default, now. A time of day is of the lesson’s day'),
    }),
    output: Visitor.extend({ isRepeat: z.boolean() }),
    done: '已签到',
  }),
  undo: write('/edu/checkIn/undo', {
    summary: '撤销签到',
    input: AtLesson,
    output: Visitor,
    done: '已撤销签到',
  }),
  startKiosk: write('/edu/checkIn/startKiosk', {
    summary: '开启自助签到',
    session: 'locks',
    writes: [],
  }),
  kiosk: write('/edu/checkIn/kiosk', {
    summary: '自助签到',
    worksLocked: true,
    input: z.object({ cardNo: text('卡号', 50) }),
    output: DoorLesson.pick({ clazzName: true, classroomName: true, beginTime: true }).extend({
      name: z.string(),
      isRepeat: z.boolean(),
    }),
  }),
  board: read('/edu/checkIn/board', {
    summary: '今日看板',
    input: z.object({ schoolId: optional(reference('校区')) }),
    output: z.array(BoardLesson),
  }),
  noteCall: write('/edu/checkIn/noteCall', {
    summary: '记录联系家长的结果',
    input: AtLesson.extend({ callNote }),
    writes: ['attendance'],
    done: '已记录',
  }),
  depart: write('/edu/checkIn/depart', {
    summary: '登记离校',
    input: AtLesson.extend({ collector }),
    writes: ['attendance'],
    done: '已登记',
  }),
  undoDeparture: write('/edu/checkIn/undoDeparture', {
    summary: '撤销离校',
    input: AtLesson,
    writes: ['attendance'],
    done: '已撤销',
  }),
  doorNote: read('/edu/checkIn/doorNote', {
    summary: '接送与注意事项',
    input: z.object({ studentId }),
    output: z.object({
      careNote: MaybeWithPhones,
      collectors: MaybeWithPhones,
      cardNo: MaybeText,
      mayCollect: z.array(WithPhones).describe('The guardians, and then `collectors`'),
    }),
    reads: ['student'],
  }),
  editDoorNote: command('/edu/checkIn/editDoorNote', {
    summary: '修改接送与注意事项',
    access: 'student:edit',
    input: DoorFields.extend({ studentId }),
    writes: ['student'],
    done: '修改成功！',
  }),
  cards: command('/edu/checkIn/cards', {
    summary: '制作签到卡',
    access: 'student:edit',
    input: z.object({
      studentId: optional(studentId),
      classId: optional(reference('班级')).describe('For all its members'),
    }),
    output: z
      .array(z.object({ name: z.string(), no: z.string(), cardNo: z.string() }))
      .describe('A child who has a card keeps its number'),
    writes: ['student'],
  }),
};

const AtTrial = z.object({ ...Repeatable, trialId: reference('试听') });
const writeTrial = commands({ access, writes: ['lead'] });

export const trialCheckIn = {
  add: writeTrial('/edu/checkIn/trial/add', {
    summary: '试听签到',
    input: AtTrial,
    output: TrialVisitor.extend({ isRepeat: z.boolean() }),
    done: '已签到',
  }),
  undo: writeTrial('/edu/checkIn/trial/undo', {
    summary: '撤销试听签到',
    input: AtTrial,
    done: '已撤销签到',
  }),
  noteCall: writeTrial('/edu/checkIn/trial/noteCall', {
    summary: '记录联系试听家长的结果',
    input: AtTrial.extend({ callNote }),
    done: '已记录',
  }),
  depart: writeTrial('/edu/checkIn/trial/depart', {
    summary: '登记试听离校',
    input: AtTrial.extend({ collector }),
    done: '已登记',
  }),
  undoDeparture: writeTrial('/edu/checkIn/trial/undoDeparture', {
    summary: '撤销试听离校',
    input: AtTrial,
    done: '已撤销',
  }),
};
