import {
  integer,
  Keyword,
  listInput,
  MaybeText,
  optional,
  query,
  recordEndpoints,
  reference,
  Stamped,
  text,
  z,
} from '@shared/platform';
import { lessonSheet } from '../courses/content-sheet';
import { contentRights, contentSheets, inTeachingOrder, ofCourse, SortNo } from '../courses/parts';

export const USUAL_LESSON_MINUTES = 90;
export const LessonDuration = integer('时长', 1, 9999);

export const LessonFields = z.object({
  ...ofCourse,
  chapterId: optional(reference('章节')),
  title: text('标题', 50, '请输入标题!'),
  sortNo: SortNo,
  /** Required, except in an online-only course. */
  petal: optional(integer('奖励花瓣数量', 0, 9999)),
  lessonDuration: optional(LessonDuration),
  videoId: optional(reference('视频')),
  durationSeconds: optional(integer('视频时长', 0, 999_999)),
});

export const Lesson = Stamped.extend({
  courseId: z.string(),
  chapterId: MaybeText,
  chapterName: MaybeText,
  title: z.string(),
  sortNo: z.int(),
  petal: z.int(),
  lessonDuration: z.int(),
  videoId: MaybeText,
  aliVideoId: MaybeText,
  videoTitle: MaybeText,
  durationSeconds: z.int().nullable(),
});
export type Lesson = z.infer<typeof Lesson>;

const records = recordEndpoints('/edu/studentLesson', {
  label: '课节',
  ...contentRights,
  topics: ['lesson'],
  fields: LessonFields,
  row: Lesson,
  list: inTeachingOrder(
    listInput({
      filters: { title: 'text', chapterId: 'text' },
      sortable: ['sortNo'],
      extra: { ...ofCourse, keyword: Keyword },
    }),
  ),
});

export const lessons = {
  ...records,
  ...contentSheets(records.list, lessonSheet),
  ofCourse: query('/edu/studentLesson/getLessonListByCourseId', {
    summary: '课程的全部课节',
    access: ['course:list', 'timetable:list'],
    input: z.object(ofCourse),
    output: z.array(Lesson),
    reads: ['lesson'],
  }),
};
