import type { z } from '@shared/platform';
import type { Course } from '@shared/curriculum';
import {
  anyOf,
  containing,
  nameMatches,
  Refusal,
  rowById,
  type Context,
  type Keyword,
  type View,
} from '@server/platform';

export type CourseRow = z.input<typeof Course> & { pinyin: string };

export function courseView(
  { db }: Context,
  { keyword }: { keyword?: Keyword } = {},
): View<CourseRow> {
  return db
    .selectFrom('course')
    .leftJoin('courseCategory', 'courseCategory.id', 'course.categoryId')
    .leftJoin('course as next', 'next.id', 'course.nextCourseId')
    .selectAll('course')
    .select('next.title as nextCourseName')
    .select(['course.categoryId as studentCourseCategoryId', 'courseCategory.name as categoryName'])
    .where(
      anyOf([nameMatches('course.title', keyword), containing(keyword, 'courseCategory.name')]),
    );
}

/** `previous` is the record being edited, which cannot move to another course. */
export async function requireCourse(
  context: Context,
  courseId: string,
  previous?: { courseId: string },
): Promise<CourseRow> {
  if (previous && previous.courseId !== courseId) throw Refusal.at('courseId', '不能更改所属课程');
  const course = await rowById(context.db, courseView(context), courseId);
  if (!course) throw Refusal.at('courseId', '课程不存在');
  return course;
}
