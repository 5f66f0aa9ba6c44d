import type { ReactNode } from 'react';
import { chapters, type Chapter, type OfCourse } from '@shared/curriculum';
import { useRead } from '@kit/api';
import { NumberInput } from '@kit/controls';
import { Field, OneAfterAnother, RecordDialog, type EditorProps, type InARun } from '@kit/form';
import { RecordList, type Column } from '@kit/list';

const ChapterField = Field<keyof Chapter>;

const columns: Column<Chapter>[] = [
  { field: 'sortNo', title: '序号', width: 70, sortable: true },
  { field: 'name', title: '章节名称', width: 500 },
  { field: 'lessonCount', title: '课节数', width: 80, kind: 'count' },
];

type EditorOfCourse = EditorProps<Chapter> & OfCourse;

function ChapterForm({ courseId, ...editor }: EditorOfCourse & InARun): ReactNode {
  const lastOne = { courseId, column: 'sortNo', order: 'desc', pageSize: 1 } as const;
  const { data, failure } = useRead(chapters.list, editor.row ? null : lastOne, { uncached: true });
  if (!editor.row && !data && !failure) return null;
  const sortNo = (data?.records[0]?.sortNo ?? 0) + 1;
  return (
    <RecordDialog {...editor} records={chapters} width={560} defaults={{ courseId, sortNo }}>
      <ChapterField name="name" label="章节名称" required span="double" />
      <ChapterField name="sortNo" label="序号" required as={NumberInput} />
    </RecordDialog>
  );
}

function ChapterEditor(editor: EditorOfCourse): ReactNode {
  return (
    <OneAfterAnother>{(onNext) => <ChapterForm {...editor} onNext={onNext} />}</OneAfterAnother>
  );
}

/** Under a class it is `readOnly`. */
export function Chapters({ courseId, readOnly }: OfCourse & { readOnly?: boolean }): ReactNode {
  return (
    <RecordList
      records={chapters}
      sheets={chapters}
      scope={{ courseId }}
      readOnly={readOnly}
      nameOf={(row) => row.name}
      search="章节名称"
      columns={columns}
      whyKept={(row) => (row.lessonCount > 0 ? '还有课节的章节不能删除' : undefined)}
      whenEmpty="还没有章节。章节由总部新增或导入，用来给课节分组"
      Editor={ChapterEditor}
    />
  );
}
