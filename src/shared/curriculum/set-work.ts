// A library is set as a lesson's homework or as a course's exam.
import {
  ById,
  ByIds,
  command,
  flag,
  integer,
  Keyword,
  limits,
  listInput,
  MaybeText,
  NoResult,
  optional,
  recordEndpoints,
  reference,
  references,
  Repeatable,
  SELECT_A_RECORD,
  Stamped,
  z,
  type Endpoint,
} from '@shared/platform';
import { changingContent, contentRights } from './courses/parts';

const WHOLE_MINUTES = '请输入正整数';

export const CONFIRM_REMOVAL = '确定移除吗?(将会清除此作业下学员作答信息以及错题信息)';

const SetWork = Stamped.extend({
  questionCount: z.int(),
  paperCount: z.int().describe("At the caller's campuses"),
  retireTime: MaybeText.describe('Since when nobody can begin it'),
});
export type SetWork = z.infer<typeof SetWork>;

/** Set, the work is retired and not deleted. */
const keepsPapers = optional(flag('保留答卷'));
const Removal = ById.extend({ keepsPapers });
const Removals = ByIds.extend({ keepsPapers });

type Change<Input extends z.ZodType> = Endpoint<Input, typeof NoResult, 'course:edit'>;

export interface RetiringEndpoints {
  remove: Change<typeof Removal>;
  removeMany: Change<typeof Removals>;
  reinstate: Change<typeof ById>;
}

function retiringEndpoints(base: string, label: string): RetiringEndpoints {
  const change = { ...changingContent, writes: ['library'] } as const;
  const removal = { ...change, methods: ['DELETE'], done: '已撤下，学员不能再开始作答' } as const;
  return {
    remove: command(`${base}/delete`, { ...removal, summary: `移除${label}`, input: Removal }),
    removeMany: command(`${base}/deleteBatch`, {
      ...removal,
      summary: `批量移除${label}`,
      input: Removals,
    }),
    reinstate: command(`${base}/reinstate`, {
      ...change,
      summary: `恢复${label}`,
      input: ById,
      done: '已恢复',
    }),
  };
}

const ofLesson = { studentLessonId: reference('课节') };

export const LessonHomeworkFields = z.object({
  ...ofLesson,
  onlineHomeworkLibraryId: reference('作业题库'),
});

export const LessonHomework = SetWork.extend({
  studentLessonId: z.string(),
  onlineHomeworkLibraryId: z.string(),
  onlineHomeworkLibraryName: z.string(),
});
export type LessonHomework = z.infer<typeof LessonHomework>;

export const lessonHomework = {
  ...recordEndpoints('/edu/studentLessonHomework', {
    label: '课节作业',
    ...contentRights,
    topics: ['library', 'paper'],
    fields: LessonHomeworkFields,
    row: LessonHomework,
    list: listInput({
      filters: { onlineHomeworkLibraryName: 'text' },
      sortable: ['createTime'],
      extra: { ...ofLesson, keyword: Keyword },
    }),
  }),
  ...retiringEndpoints('/edu/studentLessonHomework', '课节作业'),
  addMany: command('/edu/studentLessonHomework/addBatch', {
    ...changingContent,
    summary: '添加课节作业',
    input: z.object({ ...Repeatable, ...ofLesson, ids: references(SELECT_A_RECORD) }),
    done: '添加成功！',
    writes: ['library'],
  }),
};

const ofCourse = { studentCourseId: reference('课程') };

export const CourseExamFields = z.object({
  ...ofCourse,
  onlineExamLibraryId: reference('考试题库'),
  lessonIds: optional(references('请选择课节!').transform((ids) => ids.join())),
  minute: integer('考试时长', 1, Number.MAX_SAFE_INTEGER, {
    whenBlank: WHOLE_MINUTES,
    whenWrong: WHOLE_MINUTES,
  }).refine(
    (minutes) => minutes <= limits.examMinutes,
    `考试时长不能超过 ${limits.examMinutes} 分钟`,
  ),
});

export const CourseExam = SetWork.extend({
  studentCourseId: z.string(),
  onlineExamLibraryId: z.string(),
  onlineExaminationLibraryName: z.string(),
  minute: z.int(),
  lessonIds: z.string(),
  lessonNames: z.string(),
});
export type CourseExam = z.infer<typeof CourseExam>;

export const courseExams = {
  ...recordEndpoints('/edu/studentCourseExamination', {
    label: '课程考试',
    ...contentRights,
    topics: ['library', 'paper', 'lesson'],
    fields: CourseExamFields,
    row: CourseExam,
    list: listInput({
      filters: { onlineExaminationLibraryName: 'text' },
      sortable: ['createTime'],
      extra: { ...ofCourse, keyword: Keyword },
    }),
  }),
  ...retiringEndpoints('/edu/studentCourseExamination', '课程考试'),
};
