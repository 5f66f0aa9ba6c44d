import { PlusOutlined } from '@ant-design/icons';
import { Input } from 'antd';
import { useState, type ReactNode } from 'react';
import {
  dictionaryItems,
  type Dictionary,
  type DictionaryItem,
} from '@shared/contract/dictionaries';
import type { InputOf } from '@shared/contract/endpoint';
import { ItemStatus, labelOf, labels } from '@shared/labels';
import { limits } from '@shared/limits';
import { ActionButton } from '../../kit/ActionButton';
import { useCommand } from '../../kit/api/use-command';
import { useRead } from '../../kit/api/use-read';
import { Dialog } from '../../kit/Dialog';
import { Field } from '../../kit/form/CommandForm';
import { RecordDialog } from '../../kit/form/RecordDialog';
import { CodeSelect } from '../../kit/inputs/selects';
import { NumberInput } from '../../kit/inputs/typed-inputs';
import { DataTable, pager, type Column } from '../../kit/list/DataTable';
import { ROW_ACTIONS_PX, RowActions } from '../../kit/list/RowActions';

const ItemField = Field<keyof InputOf<typeof dictionaryItems.add>>;

const columns: Column<DictionaryItem>[] = [
  { field: 'itemText', title: '名称', width: 180 },
  { field: 'itemValue', title: '数据值', width: 180 },
  { field: 'sortOrder', title: '排序', width: 70, kind: 'count' },
  {
    field: 'status',
    title: '状态',
    width: 80,
    render: (row) => labelOf(labels.itemStatus, row.status),
  },
];

export function ItemsDialog({
  dictionary,
  onClose,
}: {
  dictionary: Dictionary;
  onClose: () => void;
}): ReactNode {
  const dictId = dictionary.id;
  const { current, ...reading } = useRead(dictionaryItems.list, {
    dictId,
    column: 'sortOrder',
    order: 'asc',
    pageSize: limits.pageSize,
  });
  const remove = useCommand(dictionaryItems.remove);
  const [editing, setEditing] = useState<{ row?: DictionaryItem }>();

  const renderActions = (row: DictionaryItem): ReactNode => (
    <RowActions
      records={dictionaryItems}
      name={row.itemText}
      onEdit={() => setEditing({ row })}
      onRemove={() => remove({ id: row.id })}
    />
  );

  return (
    <Dialog title={`字典项：${dictionary.dictName}`} onClose={onClose}>
      <div className="toolbar">
        <ActionButton
          type="primary"
          icon={<PlusOutlined />}
          access={dictionaryItems.add.access}
          onClick={() => setEditing({})}
        >
          新增字典项
        </ActionButton>
      </div>
      <DataTable
        source={{ ...reading, rows: current?.records ?? [] }}
        columns={columns}
        actions={{ width: ROW_ACTIONS_PX, render: renderActions }}
        pagination={pager}
        whenEmpty="还没有字典项"
      />
      {editing && (
        <RecordDialog
          records={dictionaryItems}
          row={editing.row}
          defaults={{ dictId, status: ItemStatus.enabled }}
          width={520}
          columns={2}
          onClose={() => setEditing(undefined)}
        >
          <ItemField name="itemText" label="名称" required>
            <Input />
          </ItemField>
          <ItemField name="itemValue" label="数据值">
            <Input disabled={Boolean(editing.row)} placeholder="同名称" />
          </ItemField>
          <ItemField name="sortOrder" label="排序">
            <NumberInput placeholder="排在最后" />
          </ItemField>
          <ItemField name="status" label="状态" tooltip="停用后不能再选，已有的记录不受影响。">
            <CodeSelect known={labels.itemStatus} />
          </ItemField>
        </RecordDialog>
      )}
    </Dialog>
  );
}
