import {
  ById,
  command,
  commands,
  EditTarget,
  exportEndpoints,
  hundredths,
  Hundredths,
  importEndpoints,
  limits,
  listInput,
  MaybeText,
  numericCode,
  optional,
  orderedBy,
  pageOf,
  query,
  reference,
  Repeatable,
  text,
  z,
} from '@shared/platform';
import { Candidate, candidateListing } from '../candidates';
import { Parcel } from '../mail';
import { awards } from '../results/awards';
import { gradeSheet } from '../sheets/candidates';
import { examTopics, ofExam, type OfExam } from '../sittings/contract';
import { ABSENT, saysAbsent } from './rules';

/** Teachers write 85分, and +2 for an extra score. */
const bareNumber = (sent: number | string): number | string =>
  typeof sent === 'string' ? sent.replace(/^[+＋](?=\d)|(?<=\S)\s*分$/g, '') : sent;

const points = (label: string): z.ZodType<number, number | string> =>
  z.preprocess(bareNumber, hundredths(label, limits.examPoints));

const Points = points('成绩');

const Score = z
  .union([z.number(), z.string()], '请输入成绩!')
  .transform((sent, context): number | typeof ABSENT => {
    if (saysAbsent(String(sent))) return ABSENT;
    const { data, error } = Points.safeParse(sent);
    if (error) context.addIssue(error.issues[0]?.message.replace(/数字$/, `$&或“${ABSENT}”`) ?? '');
    return data ?? z.NEVER;
  })
  .describe(`Points, or ${ABSENT}`);

export const GradeFields = z.object({ score: Score, extraScore: optional(points('附加分')) });

const GradeEdit = GradeFields.partial().extend({
  ...EditTarget.shape,
  /** 1 takes the grade away, and leaves the candidate. */
  deleted: optional(numericCode('删除标记', { 0: '保留', 1: '删除' })),
});

const Typed = z.union([z.number(), z.string().max(50, '成绩太长了')], '成绩须为数字').nullish();

export const CorrectionEffect = z.object({
  awardBefore: z.int().nullable(),
  awardAfter: z.int().nullable(),
  othersMoved: z.int().describe('Other candidates whose award changes, since a line has moved'),
  shipments: z.array(
    z.object({
      id: z.string(),
      schoolName: z.string(),
      schoolCode: z.string(),
      company: MaybeText,
      orderNumber: MaybeText.describe('Null if nothing has been posted yet'),
      mailDate: MaybeText,
      change: Parcel,
    }),
  ),
});
export type CorrectionEffect = z.infer<typeof CorrectionEffect>;

export const StudentGrade = Candidate.extend({
  examinationName: z.string(),
  acceptanceSerialNumber: z.string(),
  courseName: z.string(),
  examinationDate: z.string(),
  publishTime: MaybeText.describe('Until then the award is null'),
});
export type StudentGrade = z.infer<typeof StudentGrade>;

/** With the score as it is typed, for the form, the grid and the spreadsheet. */
export const GradeRow = Candidate.extend({ mark: Hundredths.or(z.literal(ABSENT)).nullable() });
export type GradeRow = z.infer<typeof GradeRow>;

const list = query('/edu/examinationGrade/list', {
  ...candidateListing,
  summary: '成绩列表',
  output: pageOf(GradeRow),
});
const grading = commands({ access: 'exam:grade', writes: ['exam'] });
const correcting = {
  access: 'exam:publish',
  headOfficeOnly: true,
  output: CorrectionEffect,
} as const;

export const grades = {
  list,
  get: query('/edu/examinationGrade/queryById', {
    summary: '考生的成绩',
    access: 'exam:list',
    input: ById,
    output: GradeRow,
    reads: examTopics,
  }),
  add: grading('/edu/examinationGrade/add', {
    summary: '录入成绩',
    input: GradeFields.extend({
      ...Repeatable,
      ...ofExam,
      studentId: optional(reference('考生')),
      examinationNumber: optional(text('考号', 30)),
    }).refine(({ studentId, examinationNumber }) => studentId ?? examinationNumber, {
      path: ['studentId'],
      error: '请选择考生!',
    }),
    output: Candidate,
    done: '添加成功！',
  }),
  edit: grading('/edu/examinationGrade/edit', {
    summary: '修改成绩',
    methods: ['PUT'],
    input: GradeEdit,
    output: Candidate,
    done: '修改成功！',
  }),
  saveMany: grading('/edu/examinationGrade/saveBatch', {
    summary: '连续录入成绩',
    input: z.object({
      ...Repeatable,
      ...ofExam,
      // As typed: each row is read by itself, so that a bad one does not cost the others.
      grades: z
        .array(
          EditTarget.omit({ requestId: true }).extend({ score: Typed, extraScore: Typed }),
          '请输入成绩!',
        )
        .min(1, '请输入成绩!')
        .max(limits.gradesAtOnce, `一次最多保存 ${limits.gradesAtOnce} 人的成绩`),
    }),
    output: z.object({
      savedCount: z.int(),
      refused: z.array(
        z.object({
          id: z.string(),
          message: z.string(),
          currentVersion: z
            .int()
            .optional()
            .describe('Given when a colleague has changed the grade'),
        }),
      ),
    }),
    headline: ({ savedCount, refused }: { savedCount: number; refused: unknown[] }) => ({
      message: `已保存 ${savedCount} 人${refused.length > 0 ? `，${refused.length} 人有错，没有保存` : ''}`,
    }),
    fallsShort: ({ refused }: { refused: unknown[] }) => refused.length > 0,
  }),
  previewCorrection: query('/edu/examinationGrade/previewCorrection', {
    ...correcting,
    summary: '预览成绩更正',
    input: GradeFields.extend({ id: reference('考生') }),
    reads: ['exam'],
  }),
  correct: command('/edu/examinationGrade/correct', {
    ...correcting,
    summary: '更正已发布的成绩',
    input: GradeFields.extend({ ...EditTarget.shape, reason: text('更正原因', 200) }),
    writes: ['exam'],
    done: '已更正',
  }),
  ofStudent: query('/edu/examinationGrade/getStudentGradeList', {
    summary: '学员的考试成绩',
    access: 'student:grade',
    input: orderedBy(
      listInput({ sortable: ['examinationDate'], extra: { studentId: reference('学员') } }),
      'examinationDate',
      'desc',
    ),
    output: pageOf(StudentGrade),
    dictText: { award: awards },
    reads: examTopics,
  }),
  ...exportEndpoints(list, 'exam:export', gradeSheet),
  ...importEndpoints<OfExam>({ ...list, topics: ['exam'] }, 'exam:grade', gradeSheet, {
    scope: ofExam,
  }),
};
