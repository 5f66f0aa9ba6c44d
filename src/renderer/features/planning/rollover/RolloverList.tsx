import { Card, Tag } from 'antd';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { rollovers, type Rollover } from '@shared/planning';
import { paths } from '@base/addresses/paths';
import { DialogButton } from '@kit/controls';
import { countColumn, FilterBar, ListTable, timeColumn, useList, type Column } from '@kit/list';
import { ChooseClassesDialog } from './ChooseClassesDialog';

const columns: Column<Rollover>[] = [
  {
    field: 'termName',
    title: '结转到',
    width: 140,
    render: ({ id, termName }) => <Link to={paths.rollover(id)}>{termName}</Link>,
  },
  { field: 'schoolName', title: '校区', width: 140 },
  {
    field: 'publishTime',
    key: 'state',
    title: '状态',
    width: 90,
    render: ({ publishTime }) =>
      publishTime ? <Tag color="success">已发布</Tag> : <Tag>草稿</Tag>,
  },
  countColumn('classCount', '班级数'),
  { field: 'startDate', title: '最早开课', width: 110 },
  { field: 'holdUntil', title: '名额保留到', width: 110 },
  timeColumn('publishTime', '发布时间'),
];

export default function RolloverList(): ReactNode {
  const list = useList(rollovers.list, {});
  const navigate = useNavigate();
  return (
    <Card size="small">
      <FilterBar list={list} filters={[{ kind: 'campus' }, { kind: 'term' }]}>
        <DialogButton
          type="primary"
          access={rollovers.add.access}
          dialog={
            <ChooseClassesDialog
              schoolId={list.filters['schoolId']?.toString()}
              onAdded={(id) => void navigate(paths.rollover(id))}
            />
          }
        >
          开始结转
        </DialogButton>
      </FilterBar>
      <ListTable
        list={list}
        columns={columns}
        whenEmpty="还没有结转过。点“开始结转”，一次排好下学期的全部班级"
      />
    </Card>
  );
}
