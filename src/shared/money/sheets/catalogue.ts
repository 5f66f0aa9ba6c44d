import type { SheetDefinition } from '@shared/platform';
import { Product, productKinds } from '../catalogue/products';
import { Shelf, StockMove, stockMoveKinds } from '../catalogue/stock';

const YES = { true: '是', false: '否', 1: '是', 0: '否' };

export const productSheet: SheetDefinition<keyof Product> = {
  label: '商品与价格',
  columns: [
    { field: 'name', title: '名称', kind: 'text' },
    { field: 'kind', title: '类型', kind: 'choice', codes: productKinds },
    { field: 'price', title: '价格', kind: 'money' },
    { field: 'whereSold', title: '校区', kind: 'text' },
    { field: 'courseNames', title: '适用课程', kind: 'text' },
    { field: 'units', title: '课时数', kind: 'count' },
    { field: 'giftUnits', title: '赠送课时', kind: 'count' },
    { field: 'validDays', title: '有效天数', kind: 'count' },
    { field: 'startsOnUse', title: '首次上课起算', kind: 'choice', codes: YES },
    { field: 'startDate', title: '开始日期', kind: 'date' },
    { field: 'endDate', title: '结束日期', kind: 'date' },
    { field: 'weeklyCap', title: '每周限次', kind: 'count' },
    { field: 'isShared', title: '家庭共用', kind: 'choice', codes: YES },
    { field: 'isOnSale', title: '在售', kind: 'choice', codes: YES },
  ],
};

export const stockSheet: SheetDefinition<keyof Shelf> = {
  label: '库存',
  columns: [
    { field: 'name', title: '物品', kind: 'text' },
    { field: 'schoolName', title: '校区', kind: 'text' },
    { field: 'balance', title: '库存', kind: 'count' },
    { field: 'lastTime', title: '最近变动', kind: 'date' },
    { field: 'isOnSale', title: '在售', kind: 'choice', codes: YES },
  ],
};

export const stockMoveSheet: SheetDefinition<keyof StockMove> = {
  label: '出入库明细',
  columns: [
    { field: 'createTime', title: '时间', kind: 'date' },
    { field: 'name', title: '物品', kind: 'text' },
    { field: 'schoolName', title: '校区', kind: 'text' },
    { field: 'kind', title: '类别', kind: 'choice', codes: stockMoveKinds },
    { field: 'quantity', title: '数量', kind: 'count' },
    { field: 'balance', title: '结存', kind: 'count' },
    { field: 'otherSchoolName', title: '对方校区', kind: 'text' },
    { field: 'serialNumber', title: '单号', kind: 'identifier' },
    { field: 'note', title: '说明', kind: 'text' },
    { field: 'cashierName', title: '经办人', kind: 'text' },
  ],
};
