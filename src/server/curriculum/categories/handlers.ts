import { labelOf, labels, type z } from '@shared/platform';
import type { categories, CategoryFields } from '@shared/curriculum';
import {
  containing,
  countReferring,
  foresee,
  isTaken,
  recordHandlers,
  Refusal,
  rowsWith,
  updateRecord,
  type Context,
  type Handlers,
  type Keyword,
} from '@server/platform';

async function passOnToCourses(
  context: Context,
  categoryId: string,
  includeOnLineType: number,
): Promise<void> {
  const courses = await rowsWith(context.db, 'course', { categoryId })
    .select(['id', 'title'])
    .where('includeOnLineType', '!=', includeOnLineType)
    .orderBy('id')
    .execute();
  await foresee(context, () => ({
    title: `这些课程的授课方式也会改为“${labelOf(labels.includeOnLineType, includeOnLineType)}”`,
    affected: courses.map(({ id, title }) => ({ text: title, link: { to: 'course', id } })),
  }));
  for (const course of courses)
    await updateRecord(context, { table: 'course', label: '课程' }, course, { includeOnLineType });
}

export const categoryHandlers: Handlers<typeof categories> = recordHandlers({
  table: 'courseCategory',
  label: '课程分类',
  whenInUse: '还有课程的分类不能删除',

  view: ({ db }: Context, search?: { keyword?: Keyword }) =>
    db
      .selectFrom('courseCategory')
      .selectAll()
      .select(countReferring('course', 'categoryId', 'courseCategory.id').as('courseCount'))
      .where(containing(search?.keyword, 'name')),

  async toColumns({ name, includeOnLineType }: z.output<typeof CategoryFields>, context, previous) {
    if (await isTaken(context.db, 'courseCategory', { name }, previous))
      throw Refusal.at('name', '已有同名分类');
    if (previous) await passOnToCourses(context, previous.id, includeOnLineType);
    return { name, includeOnLineType };
  },
});
