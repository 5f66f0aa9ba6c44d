import { Button, Dropdown } from 'antd';
import { useState, type ReactNode } from 'react';
import { columnLetter, isRowCounter, type Matching, type SheetOutline } from '@shared/platform';

/** A list that can gain a column gives this beside its calls: a dialog that adds one, and says its input. */
export interface ColumnKeeping {
  keepingDialog?: (props: {
    heading: string;
    onKept: (input: string) => void;
    onClose: () => void;
  }) => ReactNode;
}

type Column = SheetOutline['columns'][number];

interface Props extends Required<ColumnKeeping> {
  outline: SheetOutline;
  matching: Matching;
  onChange: (matching: Matching) => void;
}

/** Offers to keep a column that nothing is imported from. */
export function KeepColumn({ outline, matching, keepingDialog, onChange }: Props): ReactNode {
  const [chosen, setChosen] = useState<Column>();
  const unread = outline.columns.filter(
    ({ index, heading, sample }) =>
      heading &&
      sample &&
      !isRowCounter(heading) &&
      !Object.values(matching.columns).includes(index),
  );
  const items = unread.map((column) => ({
    key: column.index,
    label: `${columnLetter(column.index)} ${column.heading}（如 ${column.sample}）`,
    onClick: () => setChosen(column),
  }));
  return (
    <>
      {items.length > 0 && (
        <Dropdown trigger={['click']} menu={{ items }}>
          <Button style={{ marginRight: 'auto' }}>存为自定义字段</Button>
        </Dropdown>
      )}
      {chosen &&
        keepingDialog({
          heading: chosen.heading,
          onKept: (input) =>
            onChange({ ...matching, columns: { ...matching.columns, [input]: chosen.index } }),
          onClose: () => setChosen(undefined),
        })}
    </>
  );
}
