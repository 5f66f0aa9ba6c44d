import { Card, Tabs, Tag, Typography } from 'antd';
import type { ReactNode } from 'react';
import { Shelf, stock, stockSheets } from '@shared/money';
import { useSession } from '@base/login/session';
import { Dialog, DialogLink, useMayCall } from '@kit/controls';
import { Hint } from '@kit/display';
import { countColumn, FilterBar, ListTable, timeColumn, useList } from '@kit/list';
import { ExportButton } from '@kit/sheets';
import { StockMoves } from './StockMoves';
import { CountDialog, ReceiveDialog, titleOf, TransferDialog } from './stock-dialogs';

function Balance({ balance }: Shelf): ReactNode {
  if (balance === null) return <Hint>未计库存</Hint>;
  return <Typography.Text type={balance === 0 ? 'danger' : undefined}>{balance}</Typography.Text>;
}

function Shelves(): ReactNode {
  const { campusFilter, campuses } = useSession();
  const list = useList(stock.list, {}, campusFilter);
  const hasCampuses = campuses.length > 1;
  const mayTransfer = useMayCall(stock.transfer) && hasCampuses;
  const actionsOf = (shelf: Shelf): ReactNode => (
    <>
      <DialogLink access={stock.receive.access} dialog={<ReceiveDialog shelf={shelf} />}>
        入库
      </DialogLink>
      <DialogLink access={stock.count.access} dialog={<CountDialog shelf={shelf} />}>
        盘点
      </DialogLink>
      {shelf.turn > 0 && (
        <DialogLink
          dialog={
            <Dialog title={titleOf('出入库明细', shelf)} width={920}>
              <StockMoves shelf={shelf} />
            </Dialog>
          }
        >
          明细
        </DialogLink>
      )}
      {mayTransfer && Boolean(shelf.balance) && (
        <DialogLink dialog={<TransferDialog shelf={shelf} />}>调拨</DialogLink>
      )}
    </>
  );
  return (
    <>
      <FilterBar list={list} search="物品名称" filters={[{ kind: 'campus' }]}>
        <ExportButton sheets={stockSheets} list={list} />
      </FilterBar>
      <ListTable<Shelf>
        list={list}
        columns={[
          { field: 'name', title: '物品', width: 200, wraps: true },
          hasCampuses && { field: 'schoolName', title: '校区', width: 110 },
          { ...countColumn<Shelf>('balance', '库存', 90), sortable: true, as: Balance },
          timeColumn('lastTime', '最近变动'),
          {
            field: 'isOnSale',
            title: '状态',
            width: 60,
            render: ({ isOnSale }) => (isOnSale ? '在售' : <Tag>停售</Tag>),
          },
        ]}
        actions={{ width: 180, render: actionsOf }}
        whenEmpty="还没有物品。请总部先在“商品与价格”里新增"
      />
    </>
  );
}

export default function Stock(): ReactNode {
  return (
    <Card size="small">
      <Tabs
        items={[
          { key: 'shelves', label: '库存', children: <Shelves /> },
          { key: 'moves', label: '出入库明细', children: <StockMoves /> },
        ]}
      />
    </Card>
  );
}
