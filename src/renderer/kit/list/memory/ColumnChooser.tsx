import { ArrowDownOutlined, ArrowUpOutlined, ControlOutlined } from '@ant-design/icons';
import { Button, Checkbox, Flex, Popover } from 'antd';
import type { ReactNode } from 'react';
import { isShown, USUAL_LAYOUT, type Arrangeable, type ColumnLayout } from './column-layout';
import './column-chooser.css';

interface Props {
  /** In their present order, the hidden ones too. */
  columns: (Arrangeable & { title: ReactNode })[];
  layout: ColumnLayout;
  onChange: (layout: ColumnLayout) => void;
}

export function ColumnChooser({ columns, layout, onChange }: Props): ReactNode {
  const keys = columns.map(({ key }) => key);

  const mover = (key: string, to: number, label: string, icon: ReactNode): ReactNode => (
    <Button
      type="text"
      size="small"
      title={label}
      aria-label={label}
      icon={icon}
      disabled={key === keys[0] || to < 1 || to >= keys.length}
      onClick={() =>
        onChange({ ...layout, order: keys.filter((other) => other !== key).toSpliced(to, 0, key) })
      }
    />
  );

  const content = (
    <ul className="column-chooser" aria-label="显示的列">
      {columns.map((column, place) => (
        <li key={column.key}>
          <Checkbox
            disabled={place === 0}
            checked={place === 0 || isShown(column, layout)}
            onChange={({ target }) =>
              onChange({ ...layout, shown: { ...layout.shown, [column.key]: target.checked } })
            }
          >
            {column.title}
          </Checkbox>
          {mover(column.key, place - 1, '前移', <ArrowUpOutlined />)}
          {mover(column.key, place + 1, '后移', <ArrowDownOutlined />)}
        </li>
      ))}
    </ul>
  );
  const title = (
    <Flex justify="space-between" align="center">
      显示的列
      <Button type="link" size="small" onClick={() => onChange(USUAL_LAYOUT)}>
        恢复默认
      </Button>
    </Flex>
  );

  return (
    <Popover trigger="click" placement="bottomRight" title={title} content={content}>
      <Button
        type="text"
        size="small"
        className="column-chooser-button"
        title="选择和排列各列"
        aria-label="选择列"
        icon={<ControlOutlined aria-hidden />}
      />
    </Popover>
  );
}
