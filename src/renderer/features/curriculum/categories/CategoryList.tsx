import type { ReactNode } from 'react';
import { labels } from '@shared/platform';
import { categories, type Category } from '@shared/curriculum';
import { CodeSelect } from '@kit/controls';
import { Field, RecordDialog, type EditorProps } from '@kit/form';
import { RecordList, type Column } from '@kit/list';

const CategoryField = Field<keyof Category>;

const columns: Column<Category>[] = [
  { field: 'name', title: '分类名称', width: 240 },
  { field: 'courseCount', title: '课程数', width: 80, kind: 'count' },
  { field: 'includeOnLineType', title: '授课方式', width: 160, known: labels.includeOnLineType },
];

function CategoryEditor(editor: EditorProps<Category>): ReactNode {
  return (
    <RecordDialog
      {...editor}
      records={categories}
      width={520}
      columns={2}
      defaults={{ includeOnLineType: 0 }}
    >
      <CategoryField name="name" label="分类名称" required />
      <CategoryField
        name="includeOnLineType"
        label="授课方式"
        required
        tooltip="分类里的课程都会跟着改变。"
      >
        <CodeSelect known={labels.includeOnLineType} />
      </CategoryField>
    </RecordDialog>
  );
}

export default function CategoryList(): ReactNode {
  return (
    <RecordList
      records={categories}
      nameOf={(row) => row.name}
      search="分类名称"
      columns={columns}
      whyKept={(row) => (row.courseCount > 0 ? '还有课程的分类不能删除' : undefined)}
      whenEmpty="还没有分类。新增之后，编辑课程时就能选"
      Editor={CategoryEditor}
    />
  );
}
