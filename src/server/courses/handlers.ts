import type { z } from '@shared/zod';
import type { CourseFields, courses } from '@shared/contract/courses';
import { nameMatches, titleKeys, type Keyword } from '../db/search';
import type { Context, Handlers } from '../http/handler';
import { recordHandlers } from '../records/record-handlers';
import { Refusal } from '../refusal';

export const courseHandlers: Handlers<typeof courses> = recordHandlers({
  table: 'course',
  label: '课程',
  whenInUse: '已开过班的课程不能删除',
  sortKeys: { title: 'pinyin' },

  view: ({ db }: Context, search?: { keyword?: Keyword }) =>
    db.selectFrom('course').selectAll().where(nameMatches('course.title', search?.keyword)),

  async toColumns(fields: z.output<typeof CourseFields>, { db }, previous) {
    const { title, bookName } = fields;
    const bookPrice = fields.bookPrice ?? null;
    const twin = await db
      .selectFrom('course')
      .select('id')
      .where('title', '=', title)
      .executeTakeFirst();
    if (twin && twin.id !== previous?.id) throw Refusal.at('title', '已有同名课程');
    if (bookName && bookPrice === null) throw Refusal.at('bookPrice', '请输入教材单价!');
    if (!bookName && bookPrice !== null) throw Refusal.at('bookName', '请输入教材名称!');

    return {
      title,
      ...titleKeys(title),
      lessonPrice: fields.lessonPrice,
      lessonCount: fields.lessonCount,
      chargeMode: fields.chargeMode ?? 0,
      includeOnLineType: fields.includeOnLineType ?? 0,
      bookName,
      bookPrice,
      briefIntroduction: fields.briefIntroduction,
    };
  },
});
