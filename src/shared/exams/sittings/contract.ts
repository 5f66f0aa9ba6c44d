import {
  ById,
  command,
  commands,
  date,
  EditTarget,
  flag,
  hundredths,
  Hundredths,
  Keyword,
  limits,
  listInput,
  MaybeText,
  numericCode,
  optional,
  paragraphs,
  query,
  recordEndpoints,
  reference,
  Stamped,
  text,
  z,
  type Topic,
} from '@shared/platform';
import { checkScheme, Scheme, SchemeFields } from './scheme';

export const acceptanceTypes = { 1: '期中', 2: '期末' } as const;

export interface OfExam {
  examinationId: string;
}

export const ofExam = { examinationId: reference('考试') };

/** Every part of an exam follows from every other: a grade moves awards, prizes and merit. */
export const examTopics: readonly [Topic, ...Topic[]] = ['exam', 'student', 'organisation'];

export const ExamFields = z.object({
  examinationName: text('考试名称', 40),
  courseId: reference('课程'),
  examinationDate: date('考试日期'),
  acceptanceType: numericCode('考试类型', acceptanceTypes),
  acceptanceSerialNumber: text('验收期号', 20),
  fullMark: hundredths('满分', limits.examPoints),
  maxExtraScore: optional(hundredths('附加分上限', limits.examPoints)),
  signUpDeadline: date('报名截止日期'),
  remark: optional(paragraphs('备注', 500)),
});

export const Exam = Stamped.extend({
  examinationName: z.string(),
  courseId: z.string(),
  courseName: z.string(),
  examinationDate: z.string(),
  acceptanceType: z.int(),
  acceptanceSerialNumber: z.string(),
  fullMark: Hundredths,
  maxExtraScore: Hundredths,
  signUpDeadline: z.string(),
  remark: MaybeText,
  publishTime: MaybeText,
  /** Both count the caller's campuses. The absent are graded. */
  candidateCount: z.int(),
  gradedCount: z.int(),
});
export type Exam = z.infer<typeof Exam>;

const publishing = commands({
  access: 'exam:publish',
  headOfficeOnly: true,
  writes: ['exam'],
});

export const exams = {
  ...recordEndpoints('/edu/examination', {
    label: '考试',
    noun: 'exam',
    topics: ['exam', 'course'],
    headOfficeOnly: true,
    fields: ExamFields,
    row: Exam,
    list: listInput({
      filters: { courseId: 'text', acceptanceType: 'number', examinationDate: 'date' },
      sortable: ['examinationDate', 'createTime'],
      extra: { keyword: Keyword, isUnpublished: optional(flag('未发布')) },
    }),
    dictText: { acceptanceType: acceptanceTypes },
  }),
  scheme: query('/edu/examination/queryScheme', {
    summary: '考试的奖项与物料',
    access: 'exam:list',
    input: ById,
    output: Scheme.extend({
      version: z.int(),
      lines: z
        .array(z.object({ award: z.int(), leastTotal: Hundredths, count: z.int() }))
        .describe('Where each award begins just now, and how many hold it over all campuses'),
    }),
    reads: ['exam'],
  }),
  setScheme: command('/edu/examination/editScheme', {
    summary: '设置奖项与物料',
    access: 'exam:edit',
    headOfficeOnly: true,
    methods: ['PUT'],
    input: SchemeFields.extend(EditTarget.shape).superRefine(checkScheme),
    writes: ['exam'],
    done: '修改成功！',
  }),
  publish: publishing('/edu/examination/publish', {
    summary: '发布成绩',
    input: ById,
    done: '成绩已发布',
  }),
  withdraw: publishing('/edu/examination/withdraw', {
    summary: '撤回成绩',
    input: ById.extend({ reason: text('原因', 200) }),
    done: '已撤回，成绩可以继续修改',
  }),
};
