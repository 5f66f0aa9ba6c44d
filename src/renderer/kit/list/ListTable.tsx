import { Button, Typography, type TableProps } from 'antd';
import type { ReactNode } from 'react';
import { Note } from '../display/Note';
import { DataTable, type DataTableProps } from './DataTable';
import { pager } from './paging';
import { NEWEST_FIRST, type List } from './use-list';

interface Props<Row> extends DataTableProps<Row> {
  list: List<Row>;
  selectable?: boolean;
}

export function ListTable<Row extends { id: string }>({
  list,
  selectable,
  whenEmpty,
  ...table
}: Props<Row>): ReactNode {
  const { paging, total, selection } = list;

  const onChange: TableProps<Row>['onChange'] = (
    { current, pageSize },
    _filters,
    sorter,
    { action },
  ) => {
    if (action === 'paginate') return list.setPaging({ pageNo: current, pageSize });
    const { columnKey, order } = [sorter].flat()[0] ?? {};
    const sort = { column: String(columnKey), order: order === 'ascend' ? 'asc' : 'desc' } as const;
    list.setPaging({ pageNo: 1, ...(order ? sort : NEWEST_FIRST) });
  };

  const showTotal = (): ReactNode => (
    <>
      {selection.length > 0 && (
        <>
          <Typography.Text>已选择 {selection.length} 项</Typography.Text>
          <Button type="link" size="small" onClick={() => list.setSelection([])}>
            清空
          </Button>
        </>
      )}
      {pager.showTotal(total)}
    </>
  );

  return (
    <>
      {list.recalled.length > 0 && (
        <Note
          type="warning"
          title="正在沿用上次的筛选条件（标黄的几项）"
          action={
            <Button size="small" onClick={list.resetFilters}>
              清除筛选
            </Button>
          }
        />
      )}
      <DataTable
        {...table}
        memoryKey={list.memoryKey}
        source={list}
        whenEmpty={list.isFiltered ? '没有符合条件的记录，请换个条件再试' : whenEmpty}
        pagination={{
          ...pager,
          current: paging.pageNo,
          pageSize: paging.pageSize,
          total,
          showTotal,
        }}
        ticks={selectable ? list : undefined}
        onChange={onChange}
      />
    </>
  );
}
