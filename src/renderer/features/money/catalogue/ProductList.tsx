import { Tag } from 'antd';
import type { ReactNode } from 'react';
import { Product, productKinds, products, productSheets } from '@shared/money';
import { moneyColumn, RecordList } from '@kit/list';
import { describeProduct } from '../entitlements/describe';
import { ProductEditor } from './ProductEditor';

export default function ProductList(): ReactNode {
  return (
    <RecordList
      records={products}
      sheets={productSheets}
      nameOf={(row) => row.name}
      search="商品名称"
      filters={[{ kind: 'code', field: 'kind', label: '类型', known: productKinds }]}
      columns={[
        { field: 'name', title: '名称', width: 160, wraps: true },
        { field: 'kind', title: '类型', width: 70, known: productKinds },
        { ...moneyColumn<Product>('price', '价格'), sortable: true },
        { field: 'units', title: '内容', width: 280, wraps: true, render: describeProduct },
        {
          field: 'whereSold',
          title: '校区',
          width: 150,
          wraps: true,
          minor: true,
        },
        {
          field: 'isOnSale',
          title: '状态',
          width: 60,
          render: ({ isOnSale }) => (isOnSale ? '在售' : <Tag>停售</Tag>),
        },
      ]}
      whenEmpty="还没有商品。总部在这里新增课时包、时段卡、物品和杂费，各校区就能在“报名缴费”里加购"
      Editor={ProductEditor}
    />
  );
}
