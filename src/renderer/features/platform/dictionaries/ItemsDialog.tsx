import { Input } from 'antd';
import type { ReactNode } from 'react';
import {
  dictionaryItems,
  ItemStatus,
  labels,
  limits,
  type Dictionary,
  type DictionaryItem,
  type InputOf,
} from '@shared/platform';
import { useRead } from '@kit/api';
import { CodeSelect, Dialog, NumberInput } from '@kit/controls';
import { Field, OneAfterAnother, RecordDialog, type EditorProps } from '@kit/form';
import { pager, RecordTree, type Column } from '@kit/list';

const ItemField = Field<keyof InputOf<typeof dictionaryItems.add>>;

const columns: Column<DictionaryItem>[] = [
  { field: 'itemText', title: '名称', width: 180 },
  { field: 'itemValue', title: '数据值', width: 180 },
  { field: 'sortOrder', title: '排序', width: 70, kind: 'count' },
  { field: 'status', title: '状态', width: 80, known: labels.itemStatus },
];

function ItemEditor({
  dictId,
  ...editor
}: EditorProps<DictionaryItem> & { dictId: string }): ReactNode {
  return (
    <OneAfterAnother>
      {(onNext) => (
        <RecordDialog
          {...editor}
          onNext={onNext}
          records={dictionaryItems}
          defaults={{ dictId, status: ItemStatus.enabled }}
          width={520}
          columns={2}
        >
          <ItemField name="itemText" label="名称" required />
          <ItemField name="itemValue" label="数据值">
            <Input disabled={Boolean(editor.row)} placeholder="同名称" />
          </ItemField>
          <ItemField name="sortOrder" label="排序" as={NumberInput} placeholder="排在最后" />
          <ItemField name="status" label="状态" tooltip="停用后不能再选，已有的记录不受影响。">
            <CodeSelect known={labels.itemStatus} />
          </ItemField>
        </RecordDialog>
      )}
    </OneAfterAnother>
  );
}

export function ItemsDialog({ dictionary }: { dictionary: Dictionary }): ReactNode {
  const dictId = dictionary.id;
  const { current, ...reading } = useRead(dictionaryItems.list, {
    dictId,
    column: 'sortOrder',
    order: 'asc',
    pageSize: limits.pageSize,
  });

  return (
    <Dialog title={`字典项：${dictionary.dictName}`}>
      <RecordTree
        records={dictionaryItems}
        source={{ ...reading, rows: current?.records ?? [] }}
        note="不再用的选项可以改为停用，已有的记录不受影响。"
        adders={{ 新增字典项: <ItemEditor dictId={dictId} /> }}
        columns={columns}
        nameOf={(row) => row.itemText}
        editorOf={(row) => <ItemEditor dictId={dictId} row={row} />}
        pagination={pager}
        whenEmpty="还没有字典项"
      />
    </Dialog>
  );
}
