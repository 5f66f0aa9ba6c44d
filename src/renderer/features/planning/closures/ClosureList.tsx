import { Card, Tag } from 'antd';
import type { ReactNode } from 'react';
import { closures, closureWays, describeClosedDays, type Closure } from '@shared/planning';
import { useSession } from '@base/login/session';
import { DialogButton, DialogLink } from '@kit/controls';
import { FilterBar, ListTable, useList, type Column } from '@kit/list';
import { CallList } from './CallList';
import { CloseDialog } from './CloseDialog';

const columns: Column<Closure>[] = [
  { field: 'startDate', title: '停课日期', width: 200, render: describeClosedDays },
  { field: 'schoolName', title: '校区', width: 110 },
  { field: 'reason', title: '原因', width: 130 },
  { field: 'lessonCount', title: '节数', width: 60, kind: 'count' },
  {
    field: 'way',
    title: '这些课',
    width: 140,
    render: ({ way, makeUpDate }) => (makeUpDate ? `改到 ${makeUpDate}` : closureWays[way]),
  },
  {
    field: 'toCallCount',
    title: '还要打电话',
    width: 100,
    render: ({ toCallCount }) =>
      toCallCount > 0 ? <Tag color="error">{toCallCount} 个</Tag> : '没有',
  },
  { field: 'createTime', title: '登记时间', width: 160, minor: true },
];

export default function ClosureList(): ReactNode {
  const list = useList(closures.list, {}, useSession().campusFilter);
  return (
    <Card size="small">
      <FilterBar list={list} filters={[{ kind: 'campus' }]}>
        <DialogButton type="primary" access={closures.add.access} dialog={<CloseDialog />}>
          临时停课
        </DialogButton>
      </FilterBar>
      <ListTable
        list={list}
        columns={columns}
        actions={{
          width: 90,
          render: (row) => <DialogLink dialog={<CallList closure={row} />}>电话名单</DialogLink>,
        }}
        whenEmpty="还没有停过课。遇到台风、暴雨或停电，在这里一次停课、调课并通知家长"
      />
    </Card>
  );
}
