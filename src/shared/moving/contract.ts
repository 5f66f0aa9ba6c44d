import {
  ById,
  codeOf,
  command,
  commands,
  flag,
  ImportPreview,
  ImportResult,
  limits,
  Matching,
  MaybeText,
  optional,
  queries,
  reference,
  SentFile,
  sheetLimits,
  SheetOutline,
  text,
  z,
} from '@shared/platform';
import { repeatedCredits, valuations } from '@shared/money';
import { sheetKinds } from './kinds';
import { MOVE_UPLOAD } from './out';
import { FamilySlip, Proof } from './proof';

const Name = z.string().max(200);

/** What it means that rows have one name, and neither a phone nor a number. */
export const namesakeAnswers = { one: '同一个孩子' } as const;

export const SheetSettings = z.object({
  kind: codeOf(sheetKinds).nullable().describe('Null leaves the sheet out'),
  whyLeftOut: Name.optional().describe('Where the move itself has left it out'),
  matching: Matching,
  customColumns: z
    .array(z.int().min(0))
    .max(sheetLimits.columns)
    .describe('To become custom fields'),
  campus: Name.optional().describe('For rows that name none'),
  className: Name.optional().describe('Likewise'),
  valuation: codeOf(valuations).optional(),
  repeatedCredit: codeOf(repeatedCredits).optional(),
  namesakes: codeOf(namesakeAnswers).optional(),
});
export type SheetSettings = z.output<typeof SheetSettings>;

/** What a sheet may name that has to exist. */
export const subjects = {
  campus: '校区',
  class: '班级',
  course: '课程',
  staff: '老师',
  room: '教室',
} as const;
export type Subject = keyof typeof subjects;

export const UnknownName = z.object({
  subject: codeOf(subjects),
  name: z.string(),
  rowCount: z.int(),
  near: MaybeText.describe('A name that it may be a spelling of'),
  answer: MaybeText.describe('What it stands for; itself, if it is to be created'),
  options: z.array(z.string()),
});
export type UnknownName = z.output<typeof UnknownName>;

export const isUnanswered = ({ near, answer }: UnknownName): boolean =>
  near !== null && answer === null;

export const MoveSheet = z.object({
  id: z.string(),
  name: z.string(),
  kind: codeOf(sheetKinds).nullable(),
  source: z
    .object({ settings: SheetSettings, outline: SheetOutline })
    .nullable()
    .describe('Null for a list of what the move will create'),
  rowKeys: z.array(z.string()).describe('In such a list, what `amend` calls each row'),
  fields: z.array(z.object({ input: z.string(), title: z.string() })),
  asks: z.array(z.enum(['campus', 'className', 'valuation', 'repeatedCredit', 'namesakes'])),
  problem: MaybeText,
  preview: ImportPreview.omit({ fileHash: true }).nullable(),
});
export type MoveSheet = z.output<typeof MoveSheet>;

export const MoveSurvey = z.object({
  sheets: z.array(MoveSheet),
  names: z.array(UnknownName),
  siblings: z
    .object({
      familyCount: z.int(),
      childCount: z.int(),
      examples: z.array(z.array(z.string())),
      answer: z.boolean().nullable(),
    })
    .nullable()
    .describe('New children who share a phone. They become families only if the answer is yes'),
  campuses: z.array(z.string()),
  proof: Proof,
  newCount: z.int().describe('Rows that booking would add'),
  digest: z.string(),
});
export type MoveSurvey = z.output<typeof MoveSurvey>;

export const Move = z.object({
  id: z.string(),
  createTime: z.string(),
  bookTime: MaybeText,
  endTime: MaybeText,
  fileNames: z.array(z.string()),
  proof: Proof.nullable().describe('From the ledgers, as it was last booked'),
});
export type Move = z.output<typeof Move>;

const access = { access: 'move:in', headOfficeOnly: true } as const;
const read = queries({ ...access, reads: ['move'] });
/** These only work on the draft, whose cells the log must not keep. */
const draft = commands({ ...access, writes: ['move'], isDraft: true });
/** A move may write to any list. */
const EVERYTHING = [
  'move',
  'student',
  'lead',
  'class',
  'course',
  'classroom',
  'enrolment',
  'schedule',
  'charge',
  'user',
  'organisation',
  'product',
  'file',
] as const;

const ofSheet = { sheetId: reference('工作表') };

export const moves = {
  list: read('/sys/moveIn/list', { summary: '历次迁入', output: z.array(Move) }),
  addFile: draft('/sys/moveIn/addFile', {
    summary: '添加要迁入的文件',
    upload: MOVE_UPLOAD,
    input: z.object({ file: SentFile }),
    output: z.object({ id: z.string().describe('The move that is open, or a new one') }),
  }),
  survey: read('/sys/moveIn/survey', {
    summary: '核对迁入',
    input: ById,
    output: MoveSurvey,
    isLong: true,
    timeoutMs: limits.importTimeoutMs,
  }),
  setSheet: draft('/sys/moveIn/setSheet', {
    summary: '更正工作表的读法',
    input: SheetSettings.partial().extend(ofSheet),
  }),
  removeSheet: draft('/sys/moveIn/removeSheet', {
    summary: '移除工作表',
    input: z.object(ofSheet),
  }),
  answer: draft('/sys/moveIn/answer', {
    summary: '说明名称指的是什么',
    input: ById.extend({ subject: codeOf(subjects), name: Name, answer: text('名称', 50) }),
  }),
  answerSiblings: draft('/sys/moveIn/answerSiblings', {
    summary: '说明电话相同的孩子是不是一家',
    input: ById.extend({ areSiblings: flag('是不是一家') }),
  }),
  amend: draft('/sys/moveIn/amend', {
    summary: '修改将新建的记录',
    input: ById.extend({
      rowKey: z.string().max(500),
      input: z.string().max(64),
      text: z.string().max(2000),
    }),
  }),
  book: command('/sys/moveIn/book', {
    ...access,
    summary: '迁入',
    input: ById.extend({
      digest: reference('核对结果').describe(
        'From `survey`. If that has changed, nothing is booked',
      ),
      jobId: optional(reference('导入任务')),
    }),
    output: ImportResult,
    writes: EVERYTHING,
    timeoutMs: limits.importTimeoutMs,
  }),
  slips: read('/sys/moveIn/slips', {
    summary: '余额确认单',
    input: ById,
    output: z.array(FamilySlip),
  }),
  undo: command('/sys/moveIn/undo', {
    ...access,
    summary: '撤销迁入',
    input: ById,
    writes: EVERYTHING,
    timeoutMs: limits.importTimeoutMs,
    done: '已撤销',
  }),
  obstacles: read('/sys/moveIn/obstacles', {
    summary: '不能撤销的原因',
    input: ById,
    output: z.array(z.object({ what: z.string(), count: z.int(), names: z.array(z.string()) })),
  }),
  end: command('/sys/moveIn/end', {
    ...access,
    summary: '结束迁入',
    input: ById,
    writes: ['move'],
  }),
};
