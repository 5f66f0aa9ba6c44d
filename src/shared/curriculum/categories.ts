import {
  Keyword,
  labels,
  listInput,
  numericCode,
  recordEndpoints,
  Stamped,
  text,
  z,
} from '@shared/platform';
import { contentRights } from './courses/parts';

export const CategoryFields = z.object({
  name: text('分类名称', 50),
  includeOnLineType: numericCode('授课方式', labels.includeOnLineType),
});

export const Category = Stamped.extend({
  name: z.string(),
  includeOnLineType: z.int().describe('Its courses take this from it'),
  courseCount: z.int(),
});
export type Category = z.infer<typeof Category>;

export const categories = recordEndpoints('/edu/studentCourseCategory', {
  label: '课程分类',
  ...contentRights,
  topics: ['course'],
  fields: CategoryFields,
  row: Category,
  list: listInput({
    filters: { name: 'text', includeOnLineType: 'number' },
    sortable: ['createTime'],
    extra: { keyword: Keyword },
  }),
  dictText: { includeOnLineType: labels.includeOnLineType },
});
