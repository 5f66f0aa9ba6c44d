import { Badge, Card } from 'antd';
import type { ReactNode } from 'react';
import { labelOf, labels } from '@shared/platform';
import { inbox, UNREAD, type InboxItem } from '@shared/admin';
import { useCommand } from '@kit/api';
import { ActionButton, DialogLink } from '@kit/controls';
import { FilterBar, ListTable, timeColumn, useList, type Column, type Filter } from '@kit/list';
import { AnnouncementDialog } from './AnnouncementDialog';
import { PriorityTag } from './parts';

const filters: Filter[] = [
  { kind: 'code', field: 'msgCategory', label: '类型', known: labels.msgCategory },
  { kind: 'code', field: 'readFlag', label: '状态', known: labels.readFlag },
];

export default function Inbox(): ReactNode {
  const list = useList(inbox.list, {});
  const markAllRead = useCommand(inbox.markAllRead);

  const columns: Column<InboxItem>[] = [
    {
      field: 'titile',
      title: '标题',
      width: 400,
      render: ({ anntId, titile, readFlag }) => (
        <DialogLink dialog={(close) => <AnnouncementDialog id={anntId} onClose={close} />}>
          {readFlag === UNREAD ? <strong>{titile}</strong> : titile}
        </DialogLink>
      ),
    },
    { field: 'msgCategory', title: '类型', width: 90, known: labels.msgCategory },
    { field: 'priority', title: '优先级', width: 70, as: PriorityTag },
    { field: 'senderName', title: '发布人', width: 90 },
    { ...timeColumn('sendTime', '发布时间'), sortable: true },
    {
      field: 'readFlag',
      title: '状态',
      width: 80,
      render: ({ readFlag }) => (
        <Badge
          status={readFlag === UNREAD ? 'error' : 'default'}
          text={labelOf(labels.readFlag, readFlag)}
        />
      ),
    },
  ];

  return (
    <Card size="small">
      <FilterBar list={list} search="标题" filters={filters}>
        <ActionButton onClick={() => markAllRead({})}>全部标为已读</ActionButton>
      </FilterBar>
      <ListTable list={list} columns={columns} whenEmpty="还没有发给您的消息" />
    </Card>
  );
}
