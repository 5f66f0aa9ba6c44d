import { Form, Radio, Select } from 'antd';
import { useEffect, type ReactNode } from 'react';
import { formatFen, toFen, toYuan } from '@shared/platform';
import {
  offlineDesk,
  purposes,
  type FoundChild,
  type OfflineOverview,
  type Purpose,
} from '@shared/desk';
import { BY_LABEL, MoneyInput, numberIn, NumberInput, PhoneInput, type Typed } from '@kit/controls';
import { Note, useClose } from '@kit/display';
import { Field, FormDialog } from '@kit/form';
import { usePrintSlip } from './slip';

interface Props {
  /** Without one, it is for a child who is not on file. */
  child?: FoundChild;
  overview: OfflineOverview;
}

interface Target {
  value: string;
  label: string;
  price: number;
  isFull?: boolean;
}

function targetsOf({ child, overview: { prices } }: Props): Record<Purpose, Target[]> {
  const isIn = (id: string): boolean => child?.classIds.includes(id) ?? false;
  const classes = prices.classes.toSorted(
    (one, other) => Number(isIn(other.id)) - Number(isIn(one.id)),
  );
  return {
    arrears: (child?.debts ?? []).map(({ orderId, name, amount }) => ({
      value: orderId,
      label: name,
      price: amount,
    })),
    class: classes.map(({ id, name, price, freePlaces, holderIds }) => {
      const own = isIn(id) ? '在读' : child && holderIds?.includes(child.studentId) && '保留着名额';
      const room = freePlaces > 0 ? `余 ${freePlaces} 位` : '已满';
      return {
        value: id,
        label: `${name}（${own || room}）`,
        price,
        isFull: !own && freePlaces <= 0,
      };
    }),
    pack: prices.packs.map(({ id, name, price }) => ({ value: id, label: name, price })),
    stored: [],
  };
}

export function PayDialog(props: Props): ReactNode {
  const { child, overview } = props;
  const [close, printSlip] = [useClose(), usePrintSlip(overview)];
  const targets = targetsOf(props);
  const offered = (Object.keys(purposes) as Purpose[]).filter(
    (purpose) => purpose === 'stored' || targets[purpose].length > 0,
  );
  const { payAccounts } = overview.prices;
  const usual = payAccounts.find(({ id }) => id === 'cash') ?? payAccounts[0];
  return (
    <FormDialog
      title={`离线收款 · ${child?.name ?? '新学员'}`}
      width={620}
      columns={2}
      submitText="收款并开临时收据"
      endpoint={offlineDesk.pay}
      initialValues={{ studentId: child?.studentId, purpose: offered[0], payMethod: usual?.id }}
      toInput={({ name, phone, ...values }) => ({
        ...values,
        student: child ? null : { name, phone },
      })}
      placeOf={(path) => (path[0] === 'student' ? path.slice(1) : path)}
      onDone={(entry) => {
        close();
        void printSlip(entry);
      }}
    >
      {!child && <Field name="name" label="学员姓名" required />}
      {!child && <Field name="phone" label="联系电话" required as={PhoneInput} />}
      <Field name="purpose" label="用途" span="wide">
        <Radio.Group
          optionType="button"
          options={offered.map((value) => ({ value, label: purposes[value] }))}
        />
      </Field>
      <Bill {...props} />
      <Field name="payMethod" label="支付方式" required>
        <Select options={payAccounts.map(({ id, name }) => ({ value: id, label: name }))} />
      </Field>
      <Field name="tradeNo" label="交易单号" />
      <Field name="remark" label="备注" />
    </FormDialog>
  );
}

function Bill(props: Props): ReactNode {
  const form = Form.useFormInstance();
  const purpose = Form.useWatch<Purpose | undefined>('purpose') ?? 'stored';
  const targetId = Form.useWatch<string | undefined>('targetId');
  const lessonNumber = numberIn(Form.useWatch<Typed>('lessonNumber'));
  const paid = toFen(numberIn(Form.useWatch<Typed>('amount')) ?? 0);
  const targets = targetsOf(props)[purpose];
  const target = targets.find(({ value }) => value === targetId);
  const due = toFen(target?.price ?? 0) * (purpose === 'class' ? Math.trunc(lessonNumber ?? 0) : 1);

  const isOwn = purpose === 'arrears' || props.child?.classIds.includes(targets[0]?.value ?? '');
  const likeliest = isOwn ? targets[0]?.value : undefined;
  useEffect(() => form.setFieldValue('targetId', likeliest), [form, purpose, likeliest]);
  useEffect(() => form.setFieldValue('amount', due > 0 ? toYuan(due) : undefined), [form, due]);

  const outcome = [
    purpose === 'stored' && '服务器恢复后存入余额',
    due > 0 && `应收 ${formatFen(due)} 元`,
    due > paid && paid > 0 && `还差 ${formatFen(due - paid)} 元，记为欠费`,
    target?.isFull && '这个班断开前已满，钱会留着等人处理',
  ].filter(Boolean);
  return (
    <>
      {purpose !== 'stored' && (
        <Field
          name="targetId"
          label="收款项目"
          required
          span={purpose === 'class' ? undefined : 'wide'}
        >
          <Select
            showSearch={BY_LABEL}
            options={targets.map(({ value, label }) => ({ value, label }))}
          />
        </Field>
      )}
      {purpose === 'class' && (
        <Field name="lessonNumber" label="课节数" required preserve={false} as={NumberInput} />
      )}
      {outcome.length > 0 && (
        <Note type={target?.isFull ? 'warning' : 'info'} title={outcome.join('，')} />
      )}
      <Field name="amount" label="实收金额" required as={MoneyInput} />
    </>
  );
}
