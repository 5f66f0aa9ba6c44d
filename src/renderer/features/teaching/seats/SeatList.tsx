import { PlusOutlined } from '@ant-design/icons';
import { Card } from 'antd';
import type { ReactNode } from 'react';
import { seats, type SeatLayout } from '@shared/teaching';
import { paths } from '@base/addresses/paths';
import { useSession } from '@base/login/session';
import { useCommand } from '@kit/api';
import { ActionLink, PageButton } from '@kit/controls';
import { RecordLink } from '@kit/display';
import { CONFIRM_DELETE, FilterBar, ListTable, timeColumn, useList, type Column } from '@kit/list';

const columns: Column<SeatLayout>[] = [
  {
    field: 'templateName',
    title: '布局名称',
    width: 180,
    render: ({ id, templateName }) => (
      <RecordLink to={paths.seatEditor({ templateId: id })} access="seat:edit">
        {templateName}
      </RecordLink>
    ),
  },
  { field: 'schoolName', title: '校区', width: 140 },
  {
    field: 'width',
    title: '大小',
    width: 120,
    render: ({ width, height }) => `${width} 列 × ${height} 排`,
  },
  { field: 'seatCount', title: '可选座位', width: 100, kind: 'count', sortable: true },
  {
    field: 'classroomCount',
    title: '使用它的教室',
    width: 140,
    kind: 'count',
    render: ({ classroomCount }) =>
      classroomCount || (
        <RecordLink to={paths.classroomList} access="classroom:edit">
          还没有，去选用
        </RecordLink>
      ),
  },
  { ...timeColumn('createTime', '创建时间'), sortable: true },
];

export default function SeatList(): ReactNode {
  const list = useList(seats.layouts, {}, useSession().campusFilter);
  const remove = useCommand(seats.remove);

  const renderActions = ({ id, templateName }: SeatLayout): ReactNode => (
    <>
      <PageButton type="link" access="seat:edit" to={paths.seatEditor({ templateId: id })}>
        编辑
      </PageButton>
      <PageButton
        type="link"
        access="seat:edit"
        to={paths.seatEditor({ templateId: id, copy: '1' })}
      >
        复制
      </PageButton>
      <ActionLink
        danger
        access="seat:edit"
        confirm={{ question: CONFIRM_DELETE, subject: templateName }}
        onClick={() => remove({ id })}
      >
        删除
      </ActionLink>
    </>
  );

  return (
    <Card size="small">
      <FilterBar list={list} search="布局名称" filters={[{ kind: 'campus' }]}>
        <PageButton
          type="primary"
          icon={<PlusOutlined />}
          access="seat:edit"
          to={paths.seatEditor({})}
        >
          新增布局
        </PageButton>
      </FilterBar>
      <ListTable
        list={list}
        columns={columns}
        actions={{ width: 130, render: renderActions }}
        whenEmpty="还没有座位布局。画好一个，再到“教室管理”里给教室选上"
      />
    </Card>
  );
}
