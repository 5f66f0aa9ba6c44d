// Homework and exams are marked alike. The wire only names their libraries and questions apart.
import {
  ById,
  ByIds,
  command,
  deleting,
  EditTarget,
  exportEndpoints,
  importEndpoints,
  integer,
  Keyword,
  limits,
  listInput,
  MaybeText,
  NoResult,
  optional,
  pageOf,
  paragraphs,
  query,
  reference,
  z,
  type Endpoint,
  type SheetEndpoints,
} from '@shared/platform';
import { libraryKinds, type LibraryKind } from '@shared/curriculum';
import { Posed, QuestionOption } from '../questions/contract';
import { paperSheet } from './sheet';

export const PaperRow = z.object({
  id: z.string(),
  version: z.int(),
  studentId: z.string(),
  studentName: z.string(),
  schoolId: z.string(),
  schoolName: z.string(),
  clazzId: MaybeText,
  className: MaybeText,
  studentCourseId: z.string(),
  courseName: z.string(),
  studentLessonId: MaybeText,
  lessonTitle: MaybeText,
  libraryName: z.string(),
  onlineHomeworkLibraryId: z.string().optional(),
  onlineHomeworkLibraryName: z.string().optional(),
  onlineExaminationLibraryId: z.string().optional(),
  onlineExaminationLibraryName: z.string().optional(),
  state: z.int(),
  correctAnswerRate: z
    .int()
    .nullable()
    .describe('Per cent of the choice questions, once handed in'),
  createTime: z.string(),
  handInTime: MaybeText,
  markTime: MaybeText,
  markerName: MaybeText,
  teacherAnnotation: MaybeText,
});
export type PaperRow = z.infer<typeof PaperRow>;

export const Answered = Posed.extend({
  optionList: z.array(QuestionOption.extend({ isChosen: z.int() })),
  studentQaAnswer: MaybeText,
  isTrue: z.int().nullable(),
});
export type Answered = z.infer<typeof Answered>;

export const WholePaper = PaperRow.extend({
  onlineHomeworkQuestionBankVOS: z.array(Answered).optional(),
  onlineExaminationQuestionBankVOS: z.array(Answered).optional(),
});
export type WholePaper = z.infer<typeof WholePaper>;

export const questionsOn = (paper: WholePaper): Answered[] =>
  paper.onlineExaminationQuestionBankVOS ?? paper.onlineHomeworkQuestionBankVOS ?? [];

/** Matches any part of a name, with or without the list convention's stars. */
const NamePart = Keyword.transform((typed) => typed?.replace(/^\*|\*$/g, '')).optional();

const PaperSearch = listInput({
  filters: {
    state: 'number',
    schoolId: 'text',
    studentId: 'text',
    studentCourseId: 'text',
    studentLessonId: 'text',
  },
  sortable: ['createTime', 'studentName', 'correctAnswerRate'],
  extra: {
    keyword: Keyword,
    classId: optional(reference('班级')),
    studentName: NamePart,
    libraryName: NamePart,
    /** 1 for the classes that the caller teaches or looks after, and their share of the work done by course code. */
    mine: optional(integer('范围', 0, 1)),
  },
});

export const ANNOTATION_LENGTH = 500;
export const Annotation = optional(paragraphs('教师评语', ANNOTATION_LENGTH));

const Mark = z.object(
  { id: reference('题目'), isTrue: optional(integer('批改结果', 0, 1)) },
  '批改结果不正确',
);

export const Marking = EditTarget.extend({
  marks: optional(z.array(Mark, '批改结果不正确').max(limits.questions, '批改结果比题目还多')),
  teacherAnnotation: Annotation,
});

export interface PaperEndpoints extends SheetEndpoints {
  list: Endpoint<typeof PaperSearch, ReturnType<typeof pageOf<typeof PaperRow>>, 'paper:list'>;
  get: Endpoint<typeof ById, typeof WholePaper, 'paper:list'>;
  choices: Endpoint<typeof ById, typeof WholePaper, 'paper:list'>;
  mark: Endpoint<typeof Marking, typeof NoResult, 'paper:mark'>;
  remove: Endpoint<typeof ById, typeof NoResult, 'paper:delete'>;
  removeMany: Endpoint<typeof ByIds, typeof NoResult, 'paper:delete'>;
}

function paperEndpoints(
  base: string,
  kind: LibraryKind,
  libraryName: keyof PaperRow,
): PaperEndpoints {
  const label = `${libraryKinds[kind]}答卷`;
  const sheet = paperSheet(kind);
  const reading = { access: 'paper:list', reads: ['paper', 'library'] } as const;
  const whole = { ...reading, input: ById, output: WholePaper };
  const deletion = { ...deleting, access: 'paper:delete', writes: ['paper'] } as const;
  const list = query(`${base}/list`, {
    ...reading,
    summary: `${label}列表`,
    input: PaperSearch,
    output: pageOf(PaperRow),
    spellings: { libraryName },
  });
  return {
    list,
    get: query(`${base}/queryById`, { ...whole, summary: `${label}详情` }),
    choices: query(`${base}/queryChoiceSeeById`, { ...whole, summary: `${label}的选择题` }),
    mark: command(`${base}/checkQa`, {
      summary: `${libraryKinds[kind]}批改`,
      access: 'paper:mark',
      input: Marking,
      spellings: { marks: 'answerDteails' },
      done: '批改成功！',
      writes: ['paper'],
    }),
    remove: command(`${base}/delete`, { ...deletion, summary: `删除${label}` }),
    removeMany: command(`${base}/deleteBatch`, {
      ...deletion,
      summary: `批量删除${label}`,
      input: ByIds,
    }),
    ...exportEndpoints(list, 'paper:export', sheet),
    ...importEndpoints(list, 'paper:import', sheet),
  };
}

export const homeworkPapers = paperEndpoints(
  '/edu/studentHomeworkAnswer',
  'homework',
  'onlineHomeworkLibraryName',
);
export const examPapers = paperEndpoints(
  '/edu/studentExaminationAnswer',
  'exam',
  'onlineExaminationLibraryName',
);

export const papersOf: Record<LibraryKind, PaperEndpoints> = {
  homework: homeworkPapers,
  exam: examPapers,
};
