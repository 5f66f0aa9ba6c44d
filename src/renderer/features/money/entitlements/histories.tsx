import type { ReactNode } from 'react';
import { formatYuan, type InputOf } from '@shared/platform';
import { changeKinds, ChargeChange, entitlements, LessonUse, type ChargeKind } from '@shared/money';
import type { Reading } from '@kit/api';
import { DataTable, ListTable, moneyColumn, timeColumn, useList, type Column } from '@kit/list';
import { counted } from './describe';

const columnsOfUses: Column<LessonUse>[] = [
  { field: 'lessonDate', title: '上课日期', width: 100 },
  { field: 'studentName', title: '学员', width: 80 },
  {
    field: 'className',
    title: '课节',
    width: 190,
    wraps: true,
    render: (row) => `${row.className} 第${row.number}课`,
  },
  {
    field: 'chargeName',
    title: '扣自',
    width: 130,
    wraps: true,
    render: (row) => (row.kind === 'class' ? '本班的课' : row.chargeName),
  },
  {
    field: 'lessonNumber',
    title: '扣课',
    width: 100,
    render: ({ kind, lessonNumber, isReversal }) =>
      `${isReversal ? '退回 ' : ''}${kind === 'timeCard' ? '1 次' : counted(kind, Math.abs(lessonNumber))}`,
  },
  moneyColumn('amount', '金额'),
  { field: 'schoolName', title: '校区', width: 96, minor: true },
];

export function Uses(of: InputOf<typeof entitlements.uses>): ReactNode {
  return (
    <ListTable
      list={useList(entitlements.uses, of)}
      columns={columnsOfUses}
      whenEmpty="还没有扣过课"
    />
  );
}

export function Changes({
  kind,
  reading,
}: {
  kind: ChargeKind;
  reading: Reading<ChargeChange[]>;
}): ReactNode {
  const extentOfChange = ({ lessonNumber, amount, firstDay, lastDay }: ChargeChange): string =>
    lessonNumber
      ? `${counted(kind, Math.abs(lessonNumber))}，${formatYuan(Math.abs(amount))} 元`
      : [firstDay, lastDay].filter(Boolean).join(' 至 ');
  return (
    <DataTable<ChargeChange>
      source={{ ...reading, rows: reading.data ?? [] }}
      columns={[
        timeColumn('createTime', '时间'),
        { field: 'kind', title: '变更', width: 90, known: changeKinds },
        { field: 'lessonNumber', title: '内容', width: 200, render: extentOfChange },
        { field: 'reason', title: '原因', width: 200, wraps: true },
        { field: 'cashierName', title: '经办人', width: 70 },
      ]}
      whenEmpty="没有延期、暂停、转出或退费"
    />
  );
}
