import {
  ById,
  codeOf,
  command,
  commands,
  Keyword,
  MaybeText,
  query,
  reference,
  Repeatable,
  textCode,
  z,
} from '@shared/platform';
import { ClassLesson } from '@shared/teaching';

export const trialStates = { booked: '待试听', attended: '已到', missed: '未到' } as const;
export type TrialState = keyof typeof trialStates;

export const LEAD_ID_SPELLING = { leadId: 'interestedStudentId' };

export const Trial = z.object({
  id: z.string(),
  state: codeOf(trialStates),
  courseName: z.string(),
  lessonId: MaybeText.describe('Null once the lesson has been taken off the timetable'),
  lesson: ClassLesson.nullable().describe('Null too for a class that the caller may not see'),
});
export type Trial = z.infer<typeof Trial>;

export const TrialChoice = ClassLesson.extend({
  courseName: z.string(),
  freePlaces: z.int().describe('After members and other trials. A full lesson can still be booked'),
});
export type TrialChoice = z.infer<typeof TrialChoice>;

/** Teachers see it, so it leaves out the family and the home. */
export const TrialChild = z.object({
  id: z.string(),
  state: codeOf(trialStates),
  leadId: z.string(),
  name: z.string(),
  studentId: MaybeText,
  ownerName: MaybeText,
});
export type TrialChild = z.infer<typeof TrialChild>;

const OfLead = z.object({ leadId: reference('意向学员') });
const LessonId = reference('试听课节');
const MARKERS = ['lead:trial', 'rollCall:take'] as const;

const changing = commands({ access: 'lead:trial', writes: ['lead'] });

export const trials = {
  choices: query('/edu/audition/queryLessons', {
    summary: '可试听的课节',
    access: 'lead:trial',
    input: OfLead.extend({ keyword: Keyword }),
    spellings: LEAD_ID_SPELLING,
    output: z.array(TrialChoice),
    reads: ['lead', 'schedule', 'enrolment'],
  }),
  book: changing('/edu/audition/add', {
    summary: '预约试听',
    input: OfLead.extend({ lessonId: LessonId, ...Repeatable }),
    spellings: LEAD_ID_SPELLING,
    output: z.object({ id: z.string() }),
    done: '预约成功！',
  }),
  cancel: changing('/edu/audition/delete', {
    summary: '取消试听',
    methods: ['DELETE'],
    input: ById,
    done: '已取消试听',
  }),
  mark: command('/edu/audition/mark', {
    summary: '登记试听结果',
    access: MARKERS,
    input: ById.extend({ state: textCode('试听结果', trialStates) }),
    writes: ['lead'],
    done: '试听结果已保存',
  }),
  atLesson: query('/edu/audition/queryByLesson', {
    summary: '课节的试听名单',
    access: MARKERS,
    input: z.object({ lessonId: LessonId }),
    output: z.array(TrialChild),
    reads: ['lead'],
  }),
};
