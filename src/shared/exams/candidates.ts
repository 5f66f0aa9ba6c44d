import {
  ByIds,
  command,
  exportEndpoints,
  GRADE_DICTIONARY,
  Hundredths,
  importEndpoints,
  Keyword,
  listInput,
  MaybeText,
  optional,
  orderedBy,
  pageOf,
  query,
  reference,
  references,
  Repeatable,
  Stamped,
  z,
} from '@shared/platform';
import { Student } from '@shared/students';
import { Class } from '@shared/teaching';
import { awards } from './results/awards';
import { candidateSheet } from './sheets/candidates';
import { examTopics, ofExam, type OfExam } from './sittings/contract';

export const GradeState = { missing: 0, scored: 1, absent: 2 } as const;
export const gradeStates = { 0: '未录入', 1: '已录入', 2: '缺考' } as const;

/** A student in an exam. It is also the student's grade, which has no id of its own. */
export const Candidate = Stamped.extend({
  examinationId: z.string(),
  examinationNumber: z.string(),
  studentId: z.string(),
  studentName: z.string(),
  studentNo: z.string(),
  grade: MaybeText.describe('The school year'),
  className: MaybeText,
  schoolId: z.string(),
  schoolName: z.string(),
  schoolCode: z.string(),
  room: z.int().nullable().describe('Null, like the seat, where the campus has no rooms'),
  seat: z.int().nullable(),
  gradeState: z.int(),
  score: Hundredths.nullable(),
  extraScore: Hundredths.nullable(),
  totalScore: Hundredths.nullable(),
  award: z.int().nullable().describe('Null without a score; provisional until published'),
  correctionReason: MaybeText,
});
export type Candidate = z.infer<typeof Candidate>;

const candidateDictText = { award: awards, grade: GRADE_DICTIONARY };

export const candidateSearch = listInput({
  filters: {
    schoolId: 'text',
    schoolCode: 'text',
    classId: 'text',
    gradeState: 'number',
    award: 'number',
  },
  sortable: ['examinationNumber', 'studentName', 'totalScore'],
  extra: { ...ofExam, keyword: Keyword },
});

export const candidateListing = {
  access: 'exam:list',
  input: orderedBy(candidateSearch, 'examinationNumber', 'asc'),
  output: pageOf(Candidate),
  dictText: candidateDictText,
  reads: examTopics,
} as const;

const list = query('/edu/examinationCandidate/list', { ...candidateListing, summary: '考生列表' });

const signingUp = {
  access: 'exam:signUp',
  output: z.object({ added: z.int(), known: z.int().describe('Signed up already') }),
  writes: ['exam'],
  headline: ({ added, known }: { added: number; known: number }) => ({
    message: `已为 ${added} 人报名${known > 0 ? `，另有 ${known} 人此前已报` : ''}`,
  }),
} as const;

// Whoever signs candidates up need not have the pages of classes and students, so these show little.
export const ClassChoice = Class.pick({
  id: true,
  className: true,
  classState: true,
  schoolName: true,
  teacherName: true,
  startClassTime: true,
  studentNumber: true,
});
export type ClassChoice = z.infer<typeof ClassChoice>;

export const StudentChoice = Student.pick({
  id: true,
  name: true,
  no: true,
  grade: true,
  department: true,
  schoolName: true,
});
export type StudentChoice = z.infer<typeof StudentChoice>;

export const candidates = {
  list,
  classChoices: query('/edu/examinationCandidate/clazzChoices', {
    summary: '可以报名考试的班级',
    access: 'exam:signUp',
    input: listInput({
      filters: { courseId: 'text', schoolId: 'text' },
      sortable: ['className', 'startClassTime', 'createTime'],
      extra: { keyword: Keyword },
    }),
    output: pageOf(ClassChoice),
    reads: ['class', 'enrolment'],
  }),
  studentChoices: query('/edu/examinationCandidate/studentChoices', {
    summary: '可以报名考试的学员',
    access: 'exam:signUp',
    input: listInput({
      filters: { grade: 'text' },
      sortable: ['createTime'],
      extra: { keyword: Keyword, schoolId: optional(reference('校区')) },
    }),
    output: pageOf(StudentChoice),
    dictText: { grade: GRADE_DICTIONARY },
    reads: ['student'],
  }),
  add: command('/edu/examinationCandidate/add', {
    ...signingUp,
    summary: '为学员报名考试',
    input: z.object({
      ...Repeatable,
      ...ofExam,
      studentIds: references('请先选择学员！'),
      schoolId: optional(reference('校区')),
    }),
  }),
  addClasses: command('/edu/examinationCandidate/addByClazz', {
    ...signingUp,
    summary: '按班级报名考试',
    input: z.object({ ...Repeatable, ...ofExam, classIds: references('请选择班级!') }),
    spellings: { classIds: 'clazzIds' },
  }),
  removeMany: command('/edu/examinationCandidate/deleteBatch', {
    summary: '取消考试报名',
    access: 'exam:signUp',
    methods: ['DELETE'],
    input: ByIds,
    writes: ['exam'],
    done: '已取消报名',
  }),
  ...exportEndpoints(list, 'exam:export', candidateSheet),
  ...importEndpoints<OfExam>({ ...list, topics: ['exam'] }, 'exam:signUp', candidateSheet, {
    scope: ofExam,
  }),
};
