import { Card } from 'antd';
import type { ReactNode } from 'react';
import { audit, type AuditDetail, type AuditEntry } from '@shared/overview';
import { useSession } from '@base/login/session';
import { useRead } from '@kit/api';
import { Dialog, DialogLink } from '@kit/controls';
import {
  DataTable,
  FilterBar,
  ListTable,
  pager,
  useList,
  type Column,
  type Filter,
} from '@kit/list';

const filters: Filter[] = [
  { kind: 'campus' },
  { kind: 'dates', field: 'createTime', label: '日期' },
];

const operatorOf = ({ realname }: AuditEntry): string => realname ?? '服务器';

const columns: Column<AuditEntry>[] = [
  { field: 'createTime', title: '时间', width: 160, sortable: true },
  { field: 'realname', title: '操作人', width: 100, render: operatorOf },
  { field: 'summary', title: '事项', width: 160 },
  { field: 'subject', title: '对象', width: 260 },
  { field: 'schoolName', title: '校区', width: 170 },
  { field: 'address', title: '来自', width: 130 },
];

const detailColumns: Column<AuditDetail>[] = [
  { field: 'subject', title: '对象', width: 210 },
  { field: 'field', title: '项目', width: 120 },
  { field: 'before', title: '改动前', width: 260, wraps: true },
  { field: 'after', title: '改动后', width: 260, wraps: true },
];

function Details({ entry }: { entry: AuditEntry }): ReactNode {
  const { current: rows = [], ...reading } = useRead(audit.details, { id: entry.id });
  return (
    <Dialog title={`${entry.createTime} ${operatorOf(entry)} ${entry.summary}`} width={940}>
      <DataTable
        source={{ ...reading, rows }}
        columns={detailColumns}
        pagination={pager}
        whenEmpty="这次操作没有改动可以显示的内容"
      />
    </Dialog>
  );
}

export default function AuditLog(): ReactNode {
  const list = useList(audit.list, {}, useSession().campusFilter);
  const renderActions = (entry: AuditEntry): ReactNode =>
    entry.subject && <DialogLink dialog={<Details entry={entry} />}>详情</DialogLink>;

  return (
    <Card size="small">
      <FilterBar list={list} search="操作人、事项，或学员姓名、手机尾号" filters={filters} />
      <ListTable
        list={list}
        columns={columns}
        actions={{ width: 56, render: renderActions }}
        whenEmpty="还没有操作记录"
      />
    </Card>
  );
}
