import { Card, Tabs } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { librariesOf, LIBRARY_KINDS, libraryLabel, type Library } from '@shared/curriculum';
import { paths } from '@base/addresses/paths';
import { countColumn, minor, RecordList, timeColumn } from '@kit/list';
import { LibraryEditor, LibraryLink, type OfKind } from './parts';

function Libraries({ kind }: OfKind): ReactNode {
  return (
    <RecordList<Library, OfKind>
      records={librariesOf[kind]}
      scope={{ kind }}
      nameOf={(row) => row.name}
      search="题库名称"
      columns={[
        {
          field: 'name',
          title: '名称',
          width: 260,
          render: (row) => <LibraryLink kind={kind} {...row} />,
        },
        countColumn('questionCount', '题目数'),
        countColumn('choiceCount', '其中选择题', 100),
        countColumn('useCount', kind === 'exam' ? '在用的课程' : '在用的课节', 100),
        { field: 'remark', title: '备注', width: 220 },
        minor(timeColumn('createTime', '创建时间')),
      ]}
      actions={{ width: 52, render: ({ id }) => <Link to={paths.library(kind, id)}>题目</Link> }}
      whyKept={(row) => (row.useCount > 0 ? '还在使用的题库不能删除' : undefined)}
      whenEmpty={`还没有${libraryLabel(kind)}。题库由总部新增，再在里面出题或导入`}
      Editor={LibraryEditor}
    />
  );
}

export default function LibraryList(): ReactNode {
  const items = LIBRARY_KINDS.map((kind) => ({
    key: kind,
    label: libraryLabel(kind),
    children: <Libraries kind={kind} />,
  }));
  return (
    <Card size="small">
      <Tabs items={items} />
    </Card>
  );
}
