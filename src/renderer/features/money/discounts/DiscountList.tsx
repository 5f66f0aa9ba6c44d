import { Input } from 'antd';
import type { ReactNode } from 'react';
import type { InputOf } from '@shared/platform';
import { discounts, type NamedDiscount } from '@shared/money';
import { DateInput, MoneyInput, NumberInput } from '@kit/controls';
import { Field, RecordDialog, type EditorProps } from '@kit/form';
import { RecordList, type Column } from '@kit/list';
import { MoneyRulesCard } from './MoneyRulesCard';
import { describeDiscount } from './describe';

const DiscountField = Field<keyof InputOf<typeof discounts.add>>;

const columns: Column<NamedDiscount>[] = [
  { field: 'name', title: '方案名称', width: 180 },
  { field: 'percentOff', title: '内容', width: 320, render: describeDiscount },
  { field: 'startDate', title: '开始日期', width: 120 },
  { field: 'endDate', title: '截止日期', width: 120, sortable: true },
];

function DiscountEditor(editor: EditorProps<NamedDiscount>): ReactNode {
  return (
    <RecordDialog {...editor} records={discounts}>
      <DiscountField name="name" label="方案名称" required span="wide">
        <Input autoFocus placeholder="会印在收据上" />
      </DiscountField>
      <DiscountField name="giftLessons" label="赠送课节" as={NumberInput} suffix="节" />
      <DiscountField
        name="percentOff"
        label="减免比例"
        tooltip="九折填 10。先去掉赠送的课节，再按比例减，最后立减。"
      >
        <NumberInput suffix="%" />
      </DiscountField>
      <DiscountField name="amountOff" label="立减金额" as={MoneyInput} />
      <DiscountField name="minLessons" label="最少购买（不含赠送）" as={NumberInput} suffix="节" />
      <DiscountField name="startDate" label="开始日期" as={DateInput} />
      <DiscountField name="endDate" label="截止日期" as={DateInput} />
    </RecordDialog>
  );
}

export default function DiscountList(): ReactNode {
  return (
    <div className="stack">
      <MoneyRulesCard />
      <RecordList
        records={discounts}
        nameOf={(row) => row.name}
        search="优惠方案名称"
        columns={columns}
        whenEmpty="还没有优惠方案。总部新增后，各校区报名缴费时点一下就能用"
        Editor={DiscountEditor}
      />
    </div>
  );
}
