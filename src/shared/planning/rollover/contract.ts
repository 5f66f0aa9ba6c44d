import {
  amount,
  Amount,
  ById,
  command,
  date,
  flag,
  integer,
  limits,
  listInput,
  MaybeText,
  optional,
  pageOf,
  query,
  reference,
  referenceList,
  Stamped,
  text,
  timeOfDay,
  z,
} from '@shared/platform';
import { Class, Weekdays } from '@shared/teaching';
import { SOLVE_TIMEOUT_MS } from '../timetable/wish';

export const MOST_ROLLED_CLASSES = 200;

const Rollover = Stamped.extend({
  schoolId: z.string(),
  schoolName: z.string(),
  termId: z.string(),
  termName: z.string(),
  startDate: z.string(),
  holdUntil: MaybeText.describe('The last day on which places are held. Null holds none'),
  publishTime: MaybeText.describe('Null in a draft'),
  classCount: z.int(),
});
export type Rollover = z.infer<typeof Rollover>;

export const Trouble = z.object({
  text: z.string(),
  isBlocking: z.boolean().describe('The rollover cannot be published until it is put right'),
});
export type Trouble = z.infer<typeof Trouble>;

const NextClass = z.object({
  id: z.string(),
  sourceId: z.string(),
  sourceName: z.string(),
  sourcePrice: Amount,
  studentCount: z.int().describe('In the class that it follows'),
  classId: MaybeText.describe('Once published'),
  name: z.string(),
  courseId: MaybeText,
  courseName: MaybeText,
  teacherId: MaybeText,
  teacherName: MaybeText,
  classroomId: MaybeText,
  classroomName: MaybeText,
  weekdays: MaybeText,
  beginTime: MaybeText,
  minutes: z.int(),
  capacity: z.int(),
  lessonPrice: Amount,
  lessonCount: z.int(),
  isPinned: z.int(),
  firstDay: MaybeText,
  lastDay: MaybeText,
  lateCount: z.int().describe('In a draft, the lessons that fall after the term'),
  troubles: z.array(Trouble),
});
export type NextClass = z.infer<typeof NextClass>;

const RolloverPlan = Rollover.extend({
  classes: z.array(NextClass),
  leftoverCount: z
    .int()
    .describe(
      'Students with lessons left in its finished classes; 0 without the right to carry them',
    ),
});
export type RolloverPlan = z.infer<typeof RolloverPlan>;

const Candidate = Class.extend({ isSuggested: z.boolean() });
export type Candidate = z.infer<typeof Candidate>;

const RolloverProposal = z.object({
  version: z.int().describe('Of the draft that was solved'),
  placements: z.array(
    z.object({
      id: z.string(),
      teacherId: MaybeText,
      classroomId: MaybeText,
      weekdays: z.string(),
      beginTime: z.string(),
    }),
  ),
  unplaced: z.array(z.object({ id: z.string(), reason: z.string() })),
});
export type RolloverProposal = z.infer<typeof RolloverProposal>;

const weekly = {
  teacherId: optional(reference('任课教师')),
  classroomId: optional(reference('教室')),
  weekdays: optional(Weekdays),
  beginTime: optional(timeOfDay('上课时间')),
};

/** What is left out stays as it is. */
export const NextClassChange = z.object({
  ...weekly,
  name: text('班级名称', 50).optional(),
  courseId: reference('课程').optional(),
  minutes: integer('每节分钟数', 5, 720).optional(),
  capacity: integer('满班人数', 1, limits.classSize).optional(),
  lessonPrice: amount('课节单价').optional(),
  priceRise: optional(amount('每节涨价')),
  lessonCount: integer('课节数', 1, limits.lessons).optional(),
  isPinned: flag('固定').optional(),
});

const BASE = '/edu/rollover';
const Chosen = ById.extend({
  ids: referenceList('班级').refine((ids) => ids.length > 0, '请选择班级!'),
});
const reads = [
  'rollover',
  'term',
  'class',
  'course',
  'classroom',
  'enrolment',
  'schedule',
  'holiday',
  'charge',
] as const;
// The grid shows each change, so none needs a message.
const drafting = { access: 'rollover:edit', writes: ['rollover'], done: '' } as const;
const publishing = {
  access: 'rollover:publish',
  timeoutMs: SOLVE_TIMEOUT_MS,
  writes: ['rollover', 'class', 'schedule', 'enrolment', 'seat', 'charge'],
} as const;

export const rollovers = {
  list: query(`${BASE}/list`, {
    summary: '学期结转列表',
    access: 'rollover:list',
    input: listInput({ filters: { schoolId: 'text', termId: 'text' }, sortable: ['createTime'] }),
    output: pageOf(Rollover),
    reads: ['rollover', 'term', 'class'],
  }),
  get: query(`${BASE}/queryById`, {
    summary: '学期结转及其班级',
    access: 'rollover:list',
    input: ById,
    output: RolloverPlan,
    reads,
  }),
  candidates: query(`${BASE}/candidates`, {
    summary: '可以结转到某个学期的班级',
    access: 'rollover:edit',
    input: z.object({ schoolId: reference('校区'), termId: reference('学期') }),
    output: z.array(Candidate),
    reads,
  }),
  add: command(`${BASE}/add`, {
    ...drafting,
    summary: '把班级加入结转草稿',
    input: z.object({
      schoolId: reference('校区'),
      termId: reference('学期'),
      classIds: referenceList('班级'),
      stepsUp: optional(flag('升到下一级课程')),
    }),
    output: ById.describe("The campus's draft for the term, begun if there was none"),
  }),
  edit: command(`${BASE}/edit`, {
    ...drafting,
    summary: '修改结转草稿的日期',
    input: ById.extend({
      startDate: date('最早开课日期').optional(),
      holdUntil: optional(date('名额保留日期')),
    }),
  }),
  editClasses: command(`${BASE}/editClasses`, {
    ...drafting,
    summary: '修改结转草稿里的班级',
    input: Chosen.extend(NextClassChange.shape),
  }),
  solve: query(`${BASE}/solve`, {
    summary: '为结转草稿自动排课',
    access: 'rollover:edit',
    methods: ['POST'],
    timeoutMs: SOLVE_TIMEOUT_MS,
    input: ById.extend({ jobId: optional(reference('排课任务')) }),
    output: RolloverProposal,
    reads: [],
  }),
  place: command(`${BASE}/place`, {
    ...drafting,
    summary: '把排好的时间写入结转草稿',
    input: ById.extend({
      version: integer('版本', 1, Number.MAX_SAFE_INTEGER),
      placements: z.array(z.object({ id: reference('班级'), ...weekly })).max(MOST_ROLLED_CLASSES),
    }),
  }),
  dropClasses: command(`${BASE}/dropClasses`, {
    ...drafting,
    summary: '把班级移出结转草稿',
    input: Chosen,
  }),
  remove: command(`${BASE}/delete`, {
    ...drafting,
    summary: '删除结转草稿',
    methods: ['DELETE'],
    input: ById,
    done: '草稿已删除',
  }),
  publish: command(`${BASE}/publish`, {
    ...publishing,
    summary: '发布学期结转',
    input: ById.extend({
      version: integer('版本', 1, Number.MAX_SAFE_INTEGER).describe('As it was seen'),
      carriesLeftovers: optional(flag('结转剩余课时')),
    }),
    done: '已发布',
  }),
  takeBack: command(`${BASE}/takeBack`, {
    ...publishing,
    summary: '撤回学期结转',
    input: ById,
    done: '已撤回为草稿',
  }),
  carry: command(`${BASE}/carry`, {
    ...publishing,
    access: 'charge:carry',
    summary: '结转已结课班级的剩余课时',
    input: ById,
    done: '剩余课时已结转',
  }),
};
