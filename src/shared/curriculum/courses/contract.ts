import {
  amount,
  Amount,
  ById,
  command,
  integer,
  isBlank,
  Keyword,
  labels,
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
} from '@shared/platform';
import { LessonDuration } from '../lessons/contract';
import { changingContent, ofCourse } from './parts';

export const courseForms = { 0: '班课', 1: '一对一' } as const;

export const CourseFields = z.object({
  title: text('课程名称', 50),
  lessonPrice: amount('课节单价'),
  lessonCount: integer('课节数', 1, limits.lessons),
  chargeMode: optional(numericCode('收费方式', labels.chargeMode)),
  isOneToOne: optional(numericCode('班型', courseForms)),
  studentCourseCategoryId: optional(reference('课程分类')),
  nextCourseId: optional(reference('下一级课程')),
  /** In a category, the category's is taken instead. */
  includeOnLineType: optional(numericCode('授课方式', labels.includeOnLineType)),
  bookName: optional(text('教材名称', 50)),
  bookPrice: optional(amount('教材单价')),
  briefIntroduction: optional(paragraphs('课程简介', 500)),
  intro: optional(paragraphs('详细介绍', 20_000)).describe(
    'HTML; only plain formatting and links are kept',
  ),
});

export const Course = Stamped.extend({
  title: z.string(),
  lessonPrice: Amount,
  lessonCount: z.int(),
  chargeMode: z.int(),
  isOneToOne: z.int(),
  includeOnLineType: z.int(),
  bookName: MaybeText,
  bookPrice: Amount.nullable(),
  briefIntroduction: MaybeText,
  intro: MaybeText,
  studentCourseCategoryId: MaybeText,
  categoryName: MaybeText,
  nextCourseId: MaybeText,
  nextCourseName: MaybeText,
});
export type Course = z.infer<typeof Course>;

const records = recordEndpoints('/edu/studentCourse', {
  label: '课程',
  noun: 'course',
  topics: ['course'],
  fields: CourseFields,
  row: Course,
  list: listInput({
    filters: {
      title: 'text',
      chargeMode: 'number',
      isOneToOne: 'number',
      includeOnLineType: 'number',
      studentCourseCategoryId: 'text',
    },
    sortable: ['title', 'lessonPrice', 'lessonCount', 'createTime'],
    extra: { keyword: Keyword },
  }),
  dictText: { chargeMode: labels.chargeMode, includeOnLineType: labels.includeOnLineType },
});

const FILL_IN_DURATION = '请填写时长';

export const courses = {
  ...records,
  // An exam names its course.
  list: { ...records.list, access: ['course:list', 'exam:add', 'exam:edit'] as const },
  getWithCategory: query('/edu/studentCourse/getVOById', {
    summary: '课程及其授课方式',
    access: ['course:list', 'clazz:list'],
    input: ById,
    output: Course,
    reads: ['course'],
  }),
  setLessonDuration: command('/edu/studentCourse/updateLessonDurationInCourse', {
    ...changingContent,
    summary: '统一设置课节时长',
    methods: ['PUT'],
    input: z.object({
      ...ofCourse,
      lessonDuration: z
        .union([z.number(), z.string()], FILL_IN_DURATION)
        .refine((typed) => !isBlank(typed), FILL_IN_DURATION)
        .pipe(LessonDuration),
    }),
    writes: ['lesson'],
    done: '修改成功！',
  }),
};
