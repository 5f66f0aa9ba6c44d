import type { ReactNode } from 'react';
import { labels } from '@shared/platform';
import { announcements, SendStatus, type Announcement } from '@shared/admin';
import { useCommand } from '@kit/api';
import { ActionLink, DialogLink } from '@kit/controls';
import { RecordList, timeColumn, type Column, type Filter } from '@kit/list';
import { AnnouncementDialog } from './AnnouncementDialog';
import { AnnouncementEditor } from './AnnouncementEditor';
import { PriorityTag } from './parts';

const isReleased = ({ sendStatus }: Announcement): boolean => sendStatus === SendStatus.released;

function audienceOf({ schoolIds, userIds }: Announcement): string {
  if (schoolIds) return `${schoolIds.split(',').length} 个校区`;
  return userIds ? `${userIds.split(',').length} 位员工` : labels.msgType.ALL;
}

const columns: Column<Announcement>[] = [
  {
    field: 'titile',
    title: '标题',
    width: 320,
    render: ({ id, titile }) => (
      <DialogLink dialog={(close) => <AnnouncementDialog id={id} onClose={close} />}>
        {titile}
      </DialogLink>
    ),
  },
  { field: 'priority', title: '优先级', width: 66, as: PriorityTag },
  { field: 'msgType', title: '发给', width: 86, render: audienceOf },
  {
    field: 'sendStatus',
    title: '状态',
    width: 76,
    known: labels.sendStatus,
    colours: { [SendStatus.released]: 'success' },
  },
  {
    field: 'readCount',
    title: '已读',
    width: 80,
    render: (row) => row.sendTime && `${row.readCount} / ${row.readerCount}`,
  },
  { field: 'senderName', title: '发布人', width: 80 },
  { ...timeColumn('sendTime', '发布时间'), sortable: true },
];

const filters: Filter[] = [
  { kind: 'code', field: 'sendStatus', label: '状态', known: labels.sendStatus },
  { kind: 'code', field: 'priority', label: '优先级', known: labels.priority },
];

function Publishing({ row }: { row: Announcement }): ReactNode {
  const [endpoint, verb, subject] = isReleased(row)
    ? [announcements.revoke, '撤销', `“${row.titile}”会从所有人的消息里消失。`]
    : [announcements.release, '发布', `“${row.titile}”会立即提醒${audienceOf(row)}。`];
  const send = useCommand(endpoint);
  return (
    <ActionLink
      access={endpoint.access}
      confirm={{ question: `确定${verb}吗?`, subject }}
      onClick={() => send({ id: row.id })}
    >
      {verb}
    </ActionLink>
  );
}

export default function AnnouncementList(): ReactNode {
  return (
    <RecordList
      records={announcements}
      nameOf={(row) => row.titile}
      search="标题"
      filters={filters}
      columns={columns}
      actions={{ width: 44, render: (row) => <Publishing row={row} /> }}
      whyFixed={(row) => (isReleased(row) ? '已发布的公告要先撤销' : undefined)}
      whenEmpty="还没有公告。点“新增公告”写一条，保存后再发布"
      Editor={AnnouncementEditor}
    />
  );
}
