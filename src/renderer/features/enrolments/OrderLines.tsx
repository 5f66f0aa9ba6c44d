import { DeleteOutlined, PlusOutlined } from '@ant-design/icons';
import { Alert, Button, Flex, Form, Input } from 'antd';
import { useEffect, useState, type ReactNode } from 'react';
import { MAX_ORDER_LINES } from '@shared/contract/orders';
import type { Class } from '@shared/contract/classes';
import { labels } from '@shared/labels';
import { toYuan, type Fen } from '@shared/rules/money';
import { Field, useFault } from '../../kit/form/CommandForm';
import { CodeSelect } from '../../kit/inputs/selects';
import { MoneyInput, NumberInput } from '../../kit/inputs/typed-inputs';
import { quoteOf, type SignUpValues } from './sign-up-form';

interface LinesProps {
  list: 'goods' | 'payments';
  title: string;
  addText: string;
  minimum: number;
  newLine: () => object;
  /** `isAdded` is true for a line that the clerk has just asked for, which takes the focus. */
  children: (
    at: (field: string) => { name: [number, string]; path: (string | number)[] },
    isAdded: boolean,
  ) => ReactNode;
}

function Lines({ list, title, addText, minimum, newLine, children }: LinesProps): ReactNode {
  const fault = useFault(['charge', list]);
  const [addedAt, setAddedAt] = useState<number>();

  // It follows the last line, so that one Tab from the amount reaches it.
  const addButton = (count: number, add: (line: object) => void): ReactNode => (
    <Button
      type="link"
      icon={<PlusOutlined aria-hidden />}
      disabled={count >= MAX_ORDER_LINES}
      onClick={() => {
        setAddedAt(count);
        add(newLine());
      }}
    >
      {addText}
    </Button>
  );

  return (
    <Form.List name={['charge', list]}>
      {(lines, { add, remove }) => (
        <section className="order-lines" aria-label={title} data-faulty={Boolean(fault)}>
          <strong>{title}</strong>
          <div>
            {lines.map(({ key, name: index }) => (
              <div key={key} className="form-grid" style={{ '--columns': 4 }}>
                {children(
                  (field) => ({ name: [index, field], path: ['charge', list, index, field] }),
                  index === addedAt,
                )}
                <Flex>
                  {lines.length > minimum && (
                    <Button
                      type="text"
                      aria-label={`去掉这行${title}`}
                      icon={<DeleteOutlined />}
                      onClick={() => remove(index)}
                    />
                  )}
                  {index === lines.length - 1 && addButton(lines.length, add)}
                </Flex>
              </div>
            ))}
            {lines.length === 0 && <Form.Item>{addButton(0, add)}</Form.Item>}
            {fault && <Alert type="error" showIcon title={fault} />}
          </div>
        </section>
      )}
    </Form.List>
  );
}

export function GoodsLines(): ReactNode {
  return (
    <Lines
      list="goods"
      title="教材"
      addText="添加教材"
      minimum={0}
      newLine={() => ({ quantity: 1 })}
    >
      {(at, isAdded) => (
        <>
          <Field {...at('name')}>
            <Input aria-label="教材名称" placeholder="名称" autoFocus={isAdded} />
          </Field>
          <Field {...at('unitPrice')}>
            <MoneyInput aria-label="教材单价" placeholder="单价" />
          </Field>
          <Field {...at('quantity')}>
            <NumberInput aria-label="教材数量" suffix="份" />
          </Field>
        </>
      )}
    </Lines>
  );
}

/** The first amount follows the total until the clerk types one; a new line takes what is left. */
export function PaymentLines({
  dueAmount,
  target,
}: {
  dueAmount: Fen;
  target: Class | undefined;
}): ReactNode {
  const form = Form.useFormInstance();
  const [isFollowing, setIsFollowing] = useState(true);
  useEffect(() => {
    if (isFollowing)
      form.setFieldValue(['charge', 'payments', 0, 'amount'], toYuan(Math.max(dueAmount, 0)));
  }, [form, isFollowing, dueAmount]);

  function newLine(): object {
    setIsFollowing(false);
    // From the form itself: after quick typing, the last drawing of it may be a few keys behind.
    const { arrearsAmount } = quoteOf(
      form.getFieldValue('charge') as SignUpValues['charge'],
      target,
    );
    return { amount: toYuan(Math.max(arrearsAmount, 0)) };
  }

  return (
    <Lines list="payments" title="付款" addText="再加一种方式" minimum={1} newLine={newLine}>
      {(at, isAdded) => (
        <>
          <Field {...at('payMethod')}>
            <CodeSelect
              aria-label="支付方式"
              placeholder="支付方式"
              known={labels.payMethod}
              showAction={['focus']}
              autoFocus={isAdded}
            />
          </Field>
          <Field {...at('amount')}>
            <MoneyInput aria-label="实收金额" onChange={() => setIsFollowing(false)} />
          </Field>
        </>
      )}
    </Lines>
  );
}
