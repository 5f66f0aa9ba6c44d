import { Input } from 'antd';
import type { ReactNode } from 'react';
import { dictionaries, GRADE_DICTIONARY, type Dictionary } from '@shared/platform';
import { DialogLink } from '@kit/controls';
import { Field, RecordDialog, UniqueField, type EditorProps } from '@kit/form';
import { RecordList, type Column } from '@kit/list';
import { ItemsDialog } from './ItemsDialog';

const columns: Column<Dictionary>[] = [
  { field: 'dictName', title: '字典名称', width: 180 },
  { field: 'dictCode', title: '字典编码', width: 160, sortable: true },
  { field: 'description', title: '说明', width: 500 },
];

function DictionaryEditor({ row }: EditorProps<Dictionary>): ReactNode {
  return (
    <RecordDialog records={dictionaries} row={row} columns={2}>
      <Field name="dictName" label="字典名称" required />
      <UniqueField
        name="dictCode"
        label="字典编码"
        required
        among={{ tableName: 'sys_dict', fieldName: 'dict_code', dataId: row?.id }}
      >
        <Input disabled={Boolean(row)} />
      </UniqueField>
      <Field name="description" label="说明" span="wide" />
    </RecordDialog>
  );
}

export default function DictionaryList(): ReactNode {
  return (
    <RecordList
      records={dictionaries}
      nameOf={(row) => row.dictName}
      search="字典名称或编码"
      columns={columns}
      actions={{
        width: 56,
        render: (row) => <DialogLink dialog={<ItemsDialog dictionary={row} />}>字典项</DialogLink>,
      }}
      whyKept={(row) => (row.dictCode === GRADE_DICTIONARY ? '内置字典不能删除' : undefined)}
      whenEmpty="还没有字典"
      Editor={DictionaryEditor}
    />
  );
}
