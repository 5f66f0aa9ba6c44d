import { PlusOutlined } from '@ant-design/icons';
import type { TableProps } from 'antd';
import { useState, type ReactNode } from 'react';
import { nodesIn, type RecordEndpoints } from '@shared/platform';
import { useCommand } from '../api/use-command';
import type { Reading } from '../api/use-read';
import { DialogButton } from '../controls/DialogButton';
import { Hint } from '../display/Note';
import type { Overlay } from '../display/Overlays';
import { DataTable, type DataTableProps } from './DataTable';
import { useMemoryKey } from './memory/use-layout';
import { ROW_ACTIONS_PX, RowActions } from './RowActions';

interface Props<Row> extends DataTableProps<Row>, Pick<TableProps<Row>, 'pagination'> {
  records: Pick<RecordEndpoints, 'add' | 'edit' | 'remove'>;
  source: Omit<Reading<unknown>, 'data' | 'current'> & { rows: Row[] };
  /** What the records are for. */
  note?: string;
  /** The buttons that add, by their labels. The last is the main one. */
  adders: Record<string, Overlay>;
  nameOf: (row: Row) => string;
  whyKept?: (row: Row) => string | undefined;
  startsOpen?: (row: Row) => boolean;
  editorOf: (row: Row) => Overlay;
}

/** Records few enough to be read whole, as a tree or flat, with their add, edit and delete. */
export function RecordTree<Row extends { id: string; children?: Row[] | null }>(
  props: Props<Row>,
): ReactNode {
  const { records, note, adders, nameOf, whyKept, startsOpen, editorOf, actions, ...table } = props;
  const remove = useCommand(records.remove);
  const memoryKey = useMemoryKey(records.add.path);
  // Only what the user has opened or shut, so that a branch added later starts like the others.
  const [toggled, setToggled] = useState<Record<string, boolean>>({});
  const openRows = nodesIn(table.source.rows).filter((row) => toggled[row.id] ?? startsOpen?.(row));

  const renderActions = (row: Row): ReactNode => (
    <>
      <RowActions
        records={records}
        name={nameOf(row)}
        whyKept={whyKept?.(row)}
        editor={editorOf(row)}
        onRemove={() => remove({ id: row.id })}
      />
      {actions?.render(row)}
    </>
  );

  return (
    <>
      <div className="toolbar">
        <Hint>{note}</Hint>
        <div className="toolbar-actions">
          {Object.entries(adders).map(([label, add], place, all) => (
            <DialogButton
              key={label}
              type={place === all.length - 1 ? 'primary' : 'default'}
              icon={<PlusOutlined />}
              access={records.add.access}
              dialog={add}
            >
              {label}
            </DialogButton>
          ))}
        </div>
      </div>
      <DataTable
        {...table}
        memoryKey={memoryKey}
        actions={{ width: ROW_ACTIONS_PX + (actions?.width ?? 0), render: renderActions }}
        expandable={{
          expandedRowKeys: openRows.map(({ id }) => id),
          onExpand: (isOpen, { id }) => setToggled({ ...toggled, [id]: isOpen }),
        }}
      />
    </>
  );
}
