import { DeleteOutlined, PlusOutlined } from '@ant-design/icons';
import { Alert, Button, Flex, Form } from 'antd';
import { useState, type ReactNode } from 'react';
import { useFault } from '../CommandForm';
import './lines.css';

interface Props {
  path: string[];
  title: string;
  addText: string;
  minimum: number;
  maximum: number;
  /** Counting the one for the buttons. */
  columns?: number;
  newLine: () => object;
  /** `isAdded` is true for a line that the clerk has just asked for, which takes the focus. */
  children: (
    at: (field: string) => { name: [number, string]; path: (string | number)[] },
    isAdded: boolean,
  ) => ReactNode;
}

/** A form's list of like rows, which can be added and taken away. */
export function Lines(props: Props): ReactNode {
  const { path, title, addText, minimum, maximum, columns = 4, newLine, children } = props;
  const fault = useFault(path);
  const [addedAt, setAddedAt] = useState<number>();

  // It follows the last line, so that one Tab from the amount reaches it.
  const addButton = (count: number, add: (line: object) => void): ReactNode => (
    <Button
      type="link"
      icon={<PlusOutlined aria-hidden />}
      disabled={count >= maximum}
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
        <section className="form-lines" aria-label={title} data-faulty={Boolean(fault)}>
          <strong>{title}</strong>
          <div>
            {lines.map(({ key, name: index }) => (
              <div key={key} className="form-grid" style={{ '--columns': columns }}>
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
