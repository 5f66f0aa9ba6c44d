import type { ReactNode } from 'react';
import { dayIn } from '@shared/platform';
import { classMoves, type Departure } from '@shared/desk';
import { paths } from '@base/addresses/paths';
import { RecordLink } from '@kit/display/values';
import type { Column } from '@kit/list/DataTable';
import { ListTable } from '@kit/list/ListTable';
import { useList } from '@kit/list/use-list';
import { studentLinkColumn } from '@features/students';

const classLink = (id: string, name: string | null): ReactNode => (
  <RecordLink to={paths.class(id)} access="clazz:list">
    {name}
  </RecordLink>
);

function destinationOf({ isChange, newClazzId, newClassName }: Departure): ReactNode {
  if (!isChange) return '退班';
  return <>转入 {newClazzId ? classLink(newClazzId, newClassName) : '其他校区的班级'}</>;
}

const student: Column<Departure> = studentLinkColumn(110);
const left: Column<Departure> = {
  field: 'className',
  title: '原班级',
  width: 180,
  render: (row) => classLink(row.clazzId, row.className),
};
const details: Column<Departure>[] = [
  { field: 'isChange', title: '去向', width: 220, render: destinationOf },
  { field: 'reason', title: '原因', width: 220 },
  {
    field: 'enrolTime',
    title: '报名日期',
    width: 100,
    render: (row) => dayIn(row.enrolTime),
  },
  {
    field: 'createTime',
    title: '离班时间',
    width: 140,
    render: (row) => row.createTime.slice(0, 16),
  },
  { field: 'operatorName', title: '经办人', width: 90 },
];

/** Those of one class, or of one student. */
export function Departures(of: { classId: string } | { studentId: string }): ReactNode {
  const list = useList(classMoves.history, of);
  return (
    <ListTable
      list={list}
      columns={['classId' in of ? student : left, ...details]}
      whenEmpty="没有退班或转班的记录"
    />
  );
}
