import { DeleteOutlined, PlusOutlined } from '@ant-design/icons';
import { Button, Flex, Form, Input, Select, Typography } from 'antd';
import type { ReactNode } from 'react';
import { FieldError, formatFen, formatYuan } from '@shared/platform';
import { priceOfGoods } from '@shared/money';
import { MAX_BASKET_LINES } from '@shared/desk';
import { BY_LABEL, DateInput, MoneyInput, NumberInput } from '@kit/controls';
import { Field } from '@kit/form';
import { SiblingSelect } from '@features/students';
import {
  basketOf,
  describeProduct,
  useOrder,
  type ExtraLine,
  type OrderValues,
  type Pricing,
} from '@features/money';
import { OpenLessonSelect } from '../bookings/walk-in';
import { ClassPicker, useJoinedClasses } from './ClassChoice';
import { forNewcomer } from './ProposedLessons';

const PATH = ['charge', 'extras'];

const ADDED: [label: string, line: ExtraLine][] = [
  ['课时包、卡、物品', { kind: 'product', quantity: 1 }],
  ['班级', { kind: 'class' }],
  ['单次课', { kind: 'lesson' }],
  ['储值', { kind: 'stored' }],
  ['定金', { kind: 'deposit' }],
];

interface Props {
  pricing: Pricing;
  studentId: string | undefined;
}

interface LineProps extends Props {
  line: ExtraLine;
  index: number;
}

const fieldOf = (
  index: number,
  field: keyof ExtraLine,
): { name: [number, string]; path: FieldError['path'] } => ({
  name: [index, field],
  path: [...PATH, index, field],
});

function ProductFields({ line, index, pricing }: LineProps): ReactNode {
  const { products = [] } = pricing;
  const product = products.find(({ id }) => id === line.productId);
  const options = products.map((one) => ({
    value: one.id,
    label: one.name,
    disabled: one.stock === 0,
    one,
  }));
  return (
    <>
      <Field {...fieldOf(index, 'productId')}>
        <Select
          aria-label="商品"
          placeholder="课时包、时段卡、物品或杂费"
          autoFocus
          showAction={line.productId ? undefined : ['focus']}
          showSearch={BY_LABEL}
          popupMatchSelectWidth={480}
          notFoundContent="没有在售的商品。请总部到“商品与价格”新增"
          options={options}
          labelRender={() => product?.name ?? (pricing.products && '已停售，请另选')}
          optionRender={({ data: { one } }) => (
            <Flex gap={8}>
              {one.name}
              <Typography.Text type="secondary" ellipsis style={{ flex: 1 }}>
                {describeProduct(one)}
                {one.stock !== null && `库存 ${one.stock}`}
              </Typography.Text>
              {formatYuan(one.price)}
            </Flex>
          )}
        />
      </Field>
      {product?.kind === 'timeCard' ? (
        <Field {...fieldOf(index, 'startDate')}>
          <DateInput aria-label="生效日期" placeholder="今天生效" />
        </Field>
      ) : (
        <Field {...fieldOf(index, 'quantity')}>
          <NumberInput aria-label="数量" suffix="份" />
        </Field>
      )}
    </>
  );
}

function ClassFields({ line, index, pricing, studentId }: LineProps): ReactNode {
  const form = Form.useFormInstance();
  const joinedIds = useJoinedClasses(line.studentId ?? studentId) ?? [];
  return (
    <>
      <Field {...fieldOf(index, 'clazzId')}>
        <ClassPicker
          aria-label="加报的班级"
          autoFocus
          popupMatchSelectWidth={640}
          joinedIds={joinedIds}
          schoolId={pricing.schoolId}
          target={pricing.classes?.find(({ id }) => id === line.clazzId)}
          onChosen={(row) => form.setFieldValue([...PATH, index, 'lessonNumber'], forNewcomer(row))}
        />
      </Field>
      <Field {...fieldOf(index, 'lessonNumber')}>
        <NumberInput aria-label="加报的课节数" suffix="节" />
      </Field>
    </>
  );
}

function LessonFields({ line, index, pricing, studentId }: LineProps): ReactNode {
  const form = Form.useFormInstance();
  return (
    <>
      <Field {...fieldOf(index, 'lessonId')}>
        <OpenLessonSelect
          aria-label="单次课"
          autoFocus={Boolean(studentId)}
          showAction={line.lessonId ? undefined : ['focus']}
          schoolId={pricing.schoolId}
          onChosen={({ id: lessonId, clazzId }) =>
            form.setFieldValue([...PATH, index], { ...line, lessonId, clazzId, lessonNumber: 1 })
          }
        />
      </Field>
      <span className="order-hint">1 节，不占名额</span>
    </>
  );
}

function TopUpFields({ line, index }: LineProps): ReactNode {
  const isDeposit = line.kind === 'deposit';
  return (
    <>
      {isDeposit ? (
        <Field {...fieldOf(index, 'name')}>
          <Input aria-label="定金的用途" placeholder="定金的用途，如：暑假美术班" autoFocus />
        </Field>
      ) : (
        <span className="order-hint">储值，全家以后缴费时都能抵用</span>
      )}
      <Field {...fieldOf(index, 'unitPrice')}>
        <MoneyInput aria-label={`${isDeposit ? '定金' : '储值'}金额`} autoFocus={!isDeposit} />
      </Field>
    </>
  );
}

const FIELDS = {
  product: ProductFields,
  class: ClassFields,
  lesson: LessonFields,
  stored: TopUpFields,
  deposit: TopUpFields,
};

/** All that an order holds beside its first class and its books, for any child of the family. */
export function ExtraLines(props: Props): ReactNode {
  useOrder();
  const form = Form.useFormInstance();
  return (
    <Form.List name={PATH}>
      {(fields, { add, remove }) => {
        // From the form itself: the watched copy follows a line's coming or going a moment late.
        const order = form.getFieldValue('charge') as OrderValues;
        const { extras = [] } = order;
        const { lines, discounts } = basketOf(order, props.pricing);
        const first = lines.length - order.goods.length - extras.length;
        return (
          <section className="form-lines" aria-label="加购">
            <strong>加购</strong>
            <div>
              {fields.map(({ key, name: index }) => {
                const [line, priced] = [extras[index], lines[first + index]];
                if (!line || !priced) return null;
                const [Fields, discount] = [FIELDS[line.kind], discounts[first + index]];
                return (
                  <div key={key} className="extra-line">
                    <Fields {...props} line={line} index={index} />
                    <Field {...fieldOf(index, 'studentId')}>
                      <SiblingSelect
                        aria-label="给谁"
                        placeholder="本人"
                        allowClear
                        of={props.studentId}
                      />
                    </Field>
                    <div className="extra-amount">
                      {formatFen(priceOfGoods(priced))}
                      <small>
                        {discount
                          ? `优惠 ${formatFen(discount)}`
                          : line.kind === 'class' && `${priced.quantity ? '填 0 ' : ''}只占名额`}
                      </small>
                    </div>
                    <Button
                      type="text"
                      aria-label="去掉这行加购"
                      icon={<DeleteOutlined />}
                      onClick={() => remove(index)}
                    />
                  </div>
                );
              })}
              <Form.Item>
                {ADDED.map(([label, line]) => (
                  <Button
                    key={label}
                    type="link"
                    icon={<PlusOutlined aria-hidden />}
                    disabled={lines.length >= MAX_BASKET_LINES}
                    onClick={() => add(line)}
                  >
                    {label}
                  </Button>
                ))}
              </Form.Item>
            </div>
          </section>
        );
      }}
    </Form.List>
  );
}
