import { Card } from 'antd';
import type { ReactNode } from 'react';
import { messageStatuses, noticeKinds, notices, type Message } from '@shared/notices';
import { useSession } from '@base/login/session';
import { FilterBar, ListTable, timeColumn, useList, type Column, type Filter } from '@kit/list';
import { copyAction, messageColumns, useProgressOf } from './parts';

const filters: Filter[] = [
  { kind: 'campus' },
  { kind: 'code', field: 'kind', label: '通知', known: noticeKinds },
  { kind: 'code', field: 'status', label: '结果', known: messageStatuses },
  { kind: 'dates', field: 'createTime', label: '日期' },
];

const columns: Column<Message>[] = [
  messageColumns.student,
  { ...messageColumns.phone, minor: true },
  messageColumns.recipient,
  { field: 'kind', title: '通知', width: 80, known: noticeKinds },
  {
    field: 'text',
    title: '内容',
    width: 300,
    wraps: true,
    render: ({ text }) => text.replace(/^.*?家长您好：/, ''),
  },
  { ...messageColumns.status, width: 150 },
  { ...timeColumn('createTime', '时间'), sortable: true },
  { field: 'senderName', title: '发送人', width: 80, minor: true },
];

export default function NoticeList(): ReactNode {
  const list = useList(notices.list, {}, useSession().campusFilter);
  useProgressOf(list);
  return (
    <Card size="small">
      <FilterBar list={list} search="学员、手机尾号或班级" filters={filters} />
      <ListTable
        list={list}
        columns={columns}
        actions={copyAction}
        whenEmpty="还没有发过通知。在班级的“班级学员”或“课节目录”里可以发"
      />
    </Card>
  );
}
