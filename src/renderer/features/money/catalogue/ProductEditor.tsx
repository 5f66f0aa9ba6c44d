import { Form, Input, Select } from 'antd';
import type { ReactNode } from 'react';
import { limits, type InputOf } from '@shared/platform';
import { courses } from '@shared/curriculum';
import { isTeaching, Product, productKinds, products, type ProductKind } from '@shared/money';
import { useSession } from '@base/login/session';
import { useRead } from '@kit/api';
import {
  BY_LABEL,
  CampusesSelect,
  CampusSelect,
  CodeSelect,
  DateInput,
  MoneyInput,
  NumberInput,
  TickBox,
  type ChoiceProps,
} from '@kit/controls';
import { Field, Lines, RecordDialog, type EditorProps } from '@kit/form';

const ProductField = Field<keyof InputOf<typeof products.add>>;

function CoursesSelect(select: ChoiceProps): ReactNode {
  const { data } = useRead(courses.list, { pageSize: limits.pageSize });
  const options = data?.records.map(({ id, title }) => ({ value: id, label: title }));
  return <Select mode="multiple" showSearch={BY_LABEL} {...select} options={options} />;
}

function PackFields(): ReactNode {
  const expires = Boolean(Form.useWatch('validDays'));
  return (
    <>
      <ProductField name="units" label="课时数" required as={NumberInput} suffix="课时" />
      <ProductField name="giftUnits" label="赠送课时" as={NumberInput} suffix="课时" />
      <ProductField name="validDays" label="有效天数">
        <NumberInput suffix="天" placeholder="长期有效" />
      </ProductField>
      <ProductField name="isShared">
        <TickBox>兄弟姐妹可以共用</TickBox>
      </ProductField>
      {expires && (
        <ProductField name="startsOnUse" span="double">
          <TickBox>有效期从首次上课起算（不勾选就从购买当天起算）</TickBox>
        </ProductField>
      )}
    </>
  );
}

function CardFields(): ReactNode {
  return (
    <>
      <ProductField name="validDays" label="有效天数" tooltip="月卡填天数；期卡改填右边两个日期。">
        <NumberInput suffix="天" />
      </ProductField>
      <ProductField name="startDate" label="或：开始日期" as={DateInput} />
      <ProductField name="endDate" label="结束日期" as={DateInput} />
      <ProductField name="weeklyCap" label="每周限次">
        <NumberInput suffix="次" placeholder="不限" />
      </ProductField>
    </>
  );
}

function CampusFields(): ReactNode {
  return (
    <>
      <ProductField name="schoolIds" label="出售和使用的校区" span="wide" as={CampusesSelect} />
      <div className="wide">
        <Lines
          path={['prices']}
          title="校区价"
          addText="某个校区另定价"
          minimum={0}
          maximum={limits.pageSize}
          columns={3}
          newLine={() => ({})}
        >
          {(at) => (
            <>
              <Field {...at('schoolId')}>
                <CampusSelect aria-label="另定价的校区" placeholder="校区" />
              </Field>
              <Field {...at('price')}>
                <MoneyInput aria-label="校区价格" />
              </Field>
            </>
          )}
        </Lines>
      </div>
    </>
  );
}

/** What was typed for one kind is out of sight under another, where nobody could correct it. */
function KindSelect({ onChange, ...select }: ChoiceProps): ReactNode {
  const form = Form.useFormInstance();
  function choose(kind: ProductKind): void {
    form.resetFields(['units', 'giftUnits', 'validDays', 'startDate', 'endDate', 'weeklyCap']);
    onChange?.(kind);
  }
  return <CodeSelect {...select} known={productKinds} onChange={choose} />;
}

function KindFields(): ReactNode {
  const kind = Form.useWatch<ProductKind | undefined>('kind');
  return (
    <>
      {kind && isTeaching(kind) && (
        <ProductField name="courseIds" label="适用课程" required span="wide">
          <CoursesSelect />
        </ProductField>
      )}
      {kind === 'pack' && <PackFields />}
      {kind === 'timeCard' && <CardFields />}
    </>
  );
}

export function ProductEditor(editor: EditorProps<Product>): ReactNode {
  const hasCampuses = useSession().campuses.length > 1;
  return (
    <RecordDialog
      {...editor}
      records={products}
      merging={{ parts: [['validDays', 'startDate', 'endDate']] }}
      defaults={{ kind: 'pack', isOnSale: true }}
    >
      <ProductField name="kind" label="类型" required>
        <KindSelect disabled={Boolean(editor.row)} />
      </ProductField>
      <ProductField name="name" label="名称" required>
        <Input autoFocus placeholder="会印在收据上" />
      </ProductField>
      <ProductField name="price" label="价格" required tooltip="改价不影响已经售出的。">
        <MoneyInput />
      </ProductField>
      <KindFields />
      {hasCampuses && <CampusFields />}
      <ProductField name="isOnSale" span="wide">
        <TickBox>在售</TickBox>
      </ProductField>
    </RecordDialog>
  );
}
