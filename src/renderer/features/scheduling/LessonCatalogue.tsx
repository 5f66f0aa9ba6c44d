import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Class } from '@shared/contract/classes';
import { scheduling, type CatalogueEntry } from '@shared/contract/scheduling';
import { paths } from '../../app/paths';
import type { Column } from '../../kit/list/DataTable';
import { ListTable } from '../../kit/list/ListTable';
import { useList } from '../../kit/list/use-list';
import { durationColumn, numberColumn, timeText } from './parts';

const columns: Column<CatalogueEntry>[] = [
  numberColumn,
  { field: 'title', title: '课节名称', width: 180 },
  { field: 'chapterName', title: '章节', width: 140 },
  {
    field: 'startDate',
    title: '上课时间',
    width: 216,
    render: ({ scheduled }) => (scheduled ? timeText(scheduled) : '未排课'),
  },
  durationColumn,
];

export function LessonCatalogue({ target }: { target: Class }): ReactNode {
  const list = useList(scheduling.catalogue, { classId: target.id });
  const renderActions = (entry: CatalogueEntry): ReactNode => (
    <Link to={paths.classLesson(target.id, entry.id)}>详情</Link>
  );
  return (
    <ListTable
      list={list}
      columns={columns}
      actions={{ width: 60, render: renderActions }}
      whenEmpty="这个班级没有课节"
    />
  );
}
