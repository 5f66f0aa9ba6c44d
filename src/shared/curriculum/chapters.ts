import { Keyword, listInput, recordEndpoints, Stamped, text, z } from '@shared/platform';
import { chapterSheet } from './courses/content-sheet';
import { contentRights, contentSheets, inTeachingOrder, ofCourse, SortNo } from './courses/parts';

export const ChapterFields = z.object({ ...ofCourse, name: text('章节名称', 50), sortNo: SortNo });

export const Chapter = Stamped.extend({
  courseId: z.string(),
  name: z.string(),
  sortNo: z.int(),
  lessonCount: z.int(),
});
export type Chapter = z.infer<typeof Chapter>;

const records = recordEndpoints('/edu/studentChapter', {
  label: '章节',
  ...contentRights,
  topics: ['lesson'],
  fields: ChapterFields,
  row: Chapter,
  list: inTeachingOrder(
    listInput({
      filters: { name: 'text' },
      sortable: ['sortNo'],
      extra: { ...ofCourse, keyword: Keyword },
    }),
  ),
});

export const chapters = {
  ...records,
  ...contentSheets(records.list, chapterSheet),
};
