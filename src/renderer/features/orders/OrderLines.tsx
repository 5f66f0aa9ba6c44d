import { DeleteOutlined, PlusOutlined } from '@ant-design/icons';
import { Alert, Button, Flex, Form, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { MAX_ORDER_LINES } from '@shared/contract/orders';
import { labels } from '@shared/labels';
import { toYuan, type Fen } from '@shared/rules/money';
import { Field, useFault } from '../../kit/form/CommandForm';
import { CodeSelect } from '../../kit/inputs/selects';
import { MoneyInput, NumberInput } from '../../kit/inputs/typed-inputs';
import { useFollowing } from './use-order';
import './orders.css';

interface LinesProps {
  path: string[];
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

function Lines({ path, title, addText, minimum, newLine, children }: LinesProps): ReactNode {
  const fault = useFault(path);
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
    <Form.List name={path}>
      {(lines, { add, remove }) => (
        <section className="order-lines" aria-label={title} data-faulty={Boolean(fault)}>
          <strong>{title}</strong>
          <div>
            {lines.map(({ key, name: index }) => (
              <div key={key} className="form-grid" style={{ '--columns': 4 }}>
                {children(
                  (field) => ({ name: [index, field], path: [...path, index, field] }),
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
      path={['charge', 'goods']}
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

interface PaymentProps {
  path: string[];
  dueAmount: Fen;
  /** Reads the form itself: after quick typing, the last drawing of it may be a few keys behind. */
  leftToPay: () => Fen;
}

/** The first amount follows the total until the clerk types one; a new line takes what is left. */
export function PaymentLines({ path, dueAmount, leftToPay }: PaymentProps): ReactNode {
  const stopFollowing = useFollowing([...path, 0, 'amount'], dueAmount);

  function newLine(): object {
    stopFollowing();
    return { amount: toYuan(Math.max(leftToPay(), 0)) };
  }

  return (
    <Lines path={path} title="付款" addText="再加一种方式" minimum={1} newLine={newLine}>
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
            <MoneyInput aria-label="实收金额" onChange={stopFollowing} />
          </Field>
        </>
      )}
    </Lines>
  );
}
