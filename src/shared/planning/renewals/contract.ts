import {
  Amount,
  FAMILY_PATH,
  textCode,
  command,
  date,
  MaybeText,
  MaybeWithPhones,
  optional,
  query,
  reference,
  referenceList,
  text,
  WithPhones,
  z,
} from '@shared/platform';
import { familyCommand, familyQuery, ofChild } from '@shared/family';
import { intentions, leavingReasons, standings, type Intention, type Standing } from './words';

const BASE = '/edu/termRenewal';
const classId = reference('班级');

const Tally = z.object({
  id: z.string(),
  dueCount: z
    .int()
    .describe('In the old class at the rollover or since, less those who changed class'),
  renewedCount: z.int(),
  willingCount: z.int(),
  thinkingCount: z.int(),
  leavingCount: z.int(),
  silentCount: z.int(),
});
export type Tally = z.infer<typeof Tally>;

const ClassTally = Tally.extend({
  className: z.string(),
  sourceName: z.string(),
  schoolName: z.string(),
  teacherName: MaybeText.describe("The old class's"),
  heldNumber: z.int(),
  openPlaces: z.int(),
  waitingCount: z.int(),
  uninvitedCount: z.int(),
  answerCount: z.int().describe("Families' answers that the desk has yet to act on"),
});
export type ClassTally = z.infer<typeof ClassTally>;

const NamedTallies = z.array(Tally.extend({ name: z.string() }));

const RenewalOverview = z.object({
  classes: z.array(ClassTally),
  teachers: NamedTallies,
  courses: NamedTallies,
  reasons: z.array(z.object({ reason: z.string(), count: z.int() })),
});
export type RenewalOverview = z.infer<typeof RenewalOverview>;

const StudentRenewal = z.object({
  id: z.string(),
  studentId: z.string(),
  studentName: z.string(),
  phone: WithPhones,
  standing: z.enum(Object.keys(standings) as Standing[]),
  renewedInto: MaybeText.describe('The class, if it is another than the one that follows theirs'),
  reason: MaybeText,
  note: MaybeWithPhones.describe("The desk's"),
  departure: MaybeWithPhones.describe('How the child has left since the last word'),
  isFromFamily: z.boolean(),
  inviteTime: MaybeText,
  heldUntil: MaybeText,
});
export type StudentRenewal = z.infer<typeof StudentRenewal>;

const answer = {
  classId,
  intention: textCode('意向', intentions),
  reason: optional(textCode('原因', leavingReasons)),
};

const Chosen = z.object({
  classId,
  studentIds: referenceList('学员').refine((ids) => ids.length > 0, '请选择学员!'),
});
const reads = ['renewal', 'rollover', 'class', 'enrolment', 'student'] as const;
const following = {
  access: 'renewal:follow',
  writes: ['renewal', 'class', 'enrolment', 'seat'],
} as const;

export const termRenewals = {
  overview: query(`${BASE}/overview`, {
    summary: '一个学期的续班情况',
    access: 'renewal:list',
    isLong: true,
    input: z.object({ termId: reference('学期'), schoolId: optional(reference('校区')) }),
    output: RenewalOverview,
    reads,
  }),
  terms: query(`${BASE}/termList`, {
    summary: '发布过结转的学期，最晚的在前',
    access: 'renewal:list',
    input: z.object({}),
    output: z.array(z.object({ id: z.string(), name: z.string() })),
    reads: ['rollover', 'term'],
  }),
  students: query(`${BASE}/studentList`, {
    summary: '一个班的续班名单',
    access: 'renewal:list',
    input: z.object({ classId }),
    output: z.array(StudentRenewal),
    reads,
  }),
  record: command(`${BASE}/record`, {
    ...following,
    summary: '登记续班意向',
    input: z.object({
      ...answer,
      ...ofChild,
      intention: optional(answer.intention),
      note: optional(text('说明', 200)),
    }),
    done: '已登记',
  }),
  invite: command(`${BASE}/invite`, {
    ...following,
    summary: '发续班邀请',
    input: z.object({ classIds: referenceList('班级') }),
    writes: ['renewal', 'notice'],
    done: '邀请已显示在家长页',
  }),
  hold: command(`${BASE}/hold`, {
    ...following,
    summary: '保留名额，或改保留的日期',
    input: Chosen.extend({ lastDay: date('保留日期') }),
    done: '名额已保留',
  }),
  release: command(`${BASE}/release`, {
    ...following,
    summary: '释放保留的名额',
    input: Chosen,
    done: '名额已释放',
  }),
};

export const familyInvitations = {
  invitations: familyQuery(`${FAMILY_PATH}invitations`, {
    summary: '孩子的续班邀请',
    input: z.object(ofChild),
    output: z.array(
      z.object({
        classId: z.string(),
        className: z.string(),
        teacherName: MaybeText,
        weekdays: MaybeText,
        beginTime: MaybeText,
        endTime: MaybeText,
        startDate: z.string(),
        lessonCount: z.int(),
        lessonPrice: Amount,
        heldUntil: MaybeText,
        isFull: z.boolean().describe('No place is held for the child, and none is open'),
        intention: z
          .enum(Object.keys(intentions) as Intention[])
          .nullable()
          .describe("As the family gave it, and never the desk's own note"),
      }),
    ),
  }),
  answerInvitation: familyCommand(`${FAMILY_PATH}answerInvitation`, {
    summary: '答复续班邀请',
    input: z.object({ ...answer, ...ofChild }),
    writes: ['renewal'],
  }),
};
