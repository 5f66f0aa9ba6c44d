import type { ReactNode } from 'react';
import { suspensions, type Suspension } from '@shared/teaching';
import { DialogLink, useCan } from '@kit/controls';
import { ListTable, timeColumn, useList, type Column } from '@kit/list';
import { studentLinkColumn } from '@features/students';
import { ClassLink } from '../classes/parts';
import { ResumeDialog } from './ResumeDialog';
import { SuspensionTag } from './parts';

const classColumn: Column<Suspension> = {
  field: 'className',
  title: '班级',
  width: 180,
  render: (row) => <ClassLink id={row.clazzId} className={row.className} />,
};
const details: Column<Suspension>[] = [
  { field: 'state', title: '状态', width: 76, render: (row) => <SuspensionTag suspension={row} /> },
  { field: 'firstDay', title: '停课日期', width: 110, sortable: true },
  { field: 'lastDay', title: '最后一天', width: 110, render: ({ lastDay }) => lastDay ?? '未定' },
  { field: 'reason', title: '原因', width: 240 },
  { field: 'operatorName', title: '经办人', width: 90 },
  timeColumn('createTime', '办理时间'),
];

/** Those of one class, or of one student. */
export function Suspensions(of: { classId: string } | { studentId: string }): ReactNode {
  const list = useList(suspensions.list, of);
  const canChange = useCan(suspensions.resume.access);
  const renderActions = (row: Suspension): ReactNode =>
    !row.hasLeft && (
      <DialogLink dialog={<ResumeDialog suspension={row} />}>
        {row.state === 'ended' ? '更正' : '复课'}
      </DialogLink>
    );
  return (
    <ListTable
      list={list}
      columns={['classId' in of ? studentLinkColumn() : classColumn, ...details]}
      actions={canChange ? { width: 56, render: renderActions } : undefined}
      whenEmpty="没有停课的记录"
    />
  );
}
