import { PlusOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { leadChats, type Lead, type LeadChat } from '@shared/desk';
import { useCommand } from '@kit/api';
import { DialogButton, useCan } from '@kit/controls';
import { ListTable, ROW_ACTIONS_PX, RowActions, useList, type Column } from '@kit/list';
import { ChatDialog } from './ChatDialog';

const columns: Column<LeadChat>[] = [
  { field: 'chatDay', title: '沟通时间', width: 104, sortable: true },
  { field: 'teacherName', title: '沟通教师', width: 90 },
  { field: 'chatType', title: '沟通方式', width: 90 },
  { field: 'chatResult', title: '沟通效果', width: 80 },
  { field: 'detail', title: '沟通内容', width: 520, wraps: true },
];

export function LeadChats({ lead }: { lead: Lead }): ReactNode {
  const list = useList(leadChats.list, { leadId: lead.id });
  const remove = useCommand(leadChats.remove);
  const canWrite = useCan(leadChats.add.access);

  const renderActions = (row: LeadChat): ReactNode => (
    <RowActions
      records={leadChats}
      name={`${row.chatDay} 的沟通记录`}
      editor={<ChatDialog lead={lead} row={row} />}
      onRemove={() => remove({ id: row.id })}
    />
  );
  return (
    <>
      <div className="toolbar">
        <DialogButton
          icon={<PlusOutlined />}
          access={leadChats.add.access}
          dialog={<ChatDialog lead={lead} />}
        >
          添加沟通记录
        </DialogButton>
      </div>
      <ListTable
        list={list}
        columns={columns}
        actions={canWrite ? { width: ROW_ACTIONS_PX, render: renderActions } : undefined}
        whenEmpty="还没有沟通记录。每次联系家长后记一条，同事接手时就知道谈到了哪里"
      />
    </>
  );
}
