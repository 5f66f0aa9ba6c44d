import type { z } from '@shared/platform';
import type { CourseFields, courses } from '@shared/curriculum';
import {
  everyCampus,
  hasRow,
  hasWords,
  isTaken,
  recordHandlers,
  Refusal,
  rowsWith,
  sanitiseRichText,
  titleKeys,
  updateRecord,
  type Context,
  type Handlers,
} from '@server/platform';
import { LESSON, lessonsOfCourse } from '../lessons/view';
import { courseView, requireCourse } from './view';

type Fields = z.output<typeof CourseFields>;

/** A course in a category is taught in the category's way. */
async function teachingModeOf(fields: Fields, { db }: Context): Promise<number> {
  if (!fields.studentCourseCategoryId) return fields.includeOnLineType ?? 0;
  const category = await rowsWith(db, 'courseCategory', { id: fields.studentCourseCategoryId })
    .select('includeOnLineType')
    .executeTakeFirst();
  if (!category) throw Refusal.at('studentCourseCategoryId', '课程分类不存在');
  return category.includeOnLineType;
}

async function checkNextCourse(
  { nextCourseId: id }: Fields,
  { db }: Context,
  ownId?: string,
): Promise<void> {
  if (!id) return;
  if (id === ownId) throw Refusal.at('nextCourseId', '不能选这门课程自己。不升级的请留空');
  if (!(await hasRow(db, 'course', { id, isOneToOne: 0 })))
    throw Refusal.at('nextCourseId', '请选择一门班课');
}

const records = recordHandlers({
  table: 'course',
  label: '课程',
  whenInUse: '已开过班或工资里用到的课程不能删除',
  sortKeys: { title: 'pinyin' },
  view: courseView,

  async toColumns(fields: Fields, context, previous) {
    const { title, bookName } = fields;
    const bookPrice = fields.bookPrice ?? null;
    if (await isTaken(context.db, 'course', { title }, previous))
      throw Refusal.at('title', '已有同名课程');
    if (bookName && bookPrice === null) throw Refusal.at('bookPrice', '请输入教材单价!');
    if (!bookName && bookPrice !== null) throw Refusal.at('bookName', '请输入教材名称!');
    const isOneToOne = fields.isOneToOne ?? 0;
    const changesForm = previous && previous.isOneToOne !== isOneToOne;
    if (changesForm && (await hasRow(everyCampus(context.db), 'class', { courseId: previous.id })))
      throw Refusal.at('isOneToOne', '已经开过班或约过课，不能再改班型。请另建一门课程');
    if (fields.nextCourseId !== previous?.nextCourseId)
      await checkNextCourse(fields, context, previous?.id);
    const intro = sanitiseRichText(fields.intro ?? '');

    return {
      title,
      ...titleKeys(title),
      categoryId: fields.studentCourseCategoryId,
      nextCourseId: fields.nextCourseId,
      lessonPrice: fields.lessonPrice,
      lessonCount: fields.lessonCount,
      chargeMode: fields.chargeMode ?? 0,
      isOneToOne,
      includeOnLineType: await teachingModeOf(fields, context),
      bookName,
      bookPrice,
      briefIntroduction: fields.briefIntroduction,
      intro: hasWords(intro) ? intro : null,
    };
  },

  async beforeRemove({ id: courseId, title }, { db }) {
    // Clearing the rest would be in vain: the foreign key refuses a course that has classes.
    if (await hasRow(db, 'class', { courseId })) return;
    for (const [table, label] of [
      ['timetable', '校区课程表'],
      ['courseExam', '考试'],
      ['lesson', '课节'],
      ['chapter', '章节'],
      ['courseCode', '教材码'],
    ] as const) {
      if (await hasRow(db, table, { courseId }))
        throw new Refusal(`“${title}”还有${label}，请先删除它们`);
    }
  },
});

export const courseHandlers = {
  ...records,
  getWithCategory: records.get,

  async setLessonDuration({ courseId, lessonDuration }, context) {
    await requireCourse(context, courseId);
    for (const { id } of await lessonsOfCourse(context.db, courseId))
      await updateRecord(context, LESSON, { id }, { minutes: lessonDuration });
  },
} satisfies Handlers<typeof courses>;
