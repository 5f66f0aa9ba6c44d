import type { ReactNode } from 'react';
import { classMoves, type Departure } from '@shared/desk';
import { dayColumn, ListTable, timeColumn, useList, type Column } from '@kit/list';
import { studentLinkColumn } from '@features/students';
import { ClassLink } from '@features/teaching';

function destinationOf({ isChange, newClazzId, newClassName }: Departure): ReactNode {
  if (!isChange) return '退班';
  return (
    <>
      转入 {newClazzId ? <ClassLink id={newClazzId} className={newClassName} /> : '其他校区的班级'}
    </>
  );
}

const student: Column<Departure> = studentLinkColumn(110);
const left: Column<Departure> = {
  field: 'className',
  title: '原班级',
  width: 180,
  render: (row) => <ClassLink id={row.clazzId} className={row.className} />,
};
const details: Column<Departure>[] = [
  { field: 'isChange', title: '去向', width: 220, render: destinationOf },
  { field: 'reason', title: '原因', width: 220 },
  dayColumn('enrolTime', '报名日期'),
  timeColumn('createTime', '离班时间'),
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
