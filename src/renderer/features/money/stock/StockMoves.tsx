import type { ReactNode } from 'react';
import { Shelf, stock, StockMove, stockMoveKinds, stockMoveSheets } from '@shared/money';
import { useSession } from '@base/login/session';
import { countColumn, FilterBar, ListTable, timeColumn, useList, type Filter } from '@kit/list';
import { ExportButton } from '@kit/sheets';

const filters: Filter[] = [
  { kind: 'code', field: 'kind', label: '类别', known: stockMoveKinds },
  { kind: 'dates', field: 'createTime', label: '日期' },
];

function noteOf({ kind, otherSchoolName, serialNumber, note }: StockMove): string | null {
  const other = otherSchoolName && `${kind === 'movedIn' ? '来自' : '调往'}${otherSchoolName}`;
  return [other, serialNumber, note].filter(Boolean).join('，') || null;
}

/** Of one shelf, or of them all. */
export function StockMoves({ shelf }: { shelf?: Shelf }): ReactNode {
  const { campusFilter, campuses } = useSession();
  const fixed = shelf ? { schoolId: shelf.schoolId, productId: shelf.productId } : {};
  const list = useList(stock.moves, fixed, shelf ? {} : campusFilter);
  return (
    <>
      <FilterBar
        list={list}
        search={shelf ? undefined : '物品名称'}
        filters={shelf ? filters : [{ kind: 'campus' }, ...filters]}
      >
        <ExportButton sheets={stockMoveSheets} list={list} />
      </FilterBar>
      <ListTable<StockMove>
        list={list}
        columns={[
          timeColumn('createTime', '时间'),
          !shelf && { field: 'name', title: '物品', width: 140, wraps: true },
          { field: 'kind', title: '类别', width: 56, known: stockMoveKinds },
          {
            ...countColumn<StockMove>('quantity', '数量'),
            render: ({ quantity }) => (quantity > 0 ? `+${quantity}` : quantity),
          },
          countColumn('balance', '结存'),
          { field: 'note', title: '说明', width: 200, wraps: true, render: noteOf },
          { field: 'cashierName', title: '经办人', width: 70, minor: true },
          !shelf && campuses.length > 1 && { field: 'schoolName', title: '校区', width: 96 },
        ]}
        whenEmpty="还没有出入库记录"
      />
    </>
  );
}
