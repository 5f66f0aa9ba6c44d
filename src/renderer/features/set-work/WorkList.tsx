import { PlusOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { SELECT_A_RECORD, type RecordEndpoints } from '@shared/contract/records';
import { CONFIRM_REMOVAL, type SetWork } from '@shared/contract/set-work';
import { ActionButton } from '../../kit/ActionButton';
import { useCommand } from '../../kit/api/use-command';
import { feedback } from '../../kit/feedback';
import { countColumn } from '../../kit/list/columns';
import type { Column } from '../../kit/list/DataTable';
import { FilterBar } from '../../kit/list/FilterBar';
import { ListTable } from '../../kit/list/ListTable';
import type { List } from '../../kit/list/use-list';
import { useMayCall } from '../../kit/use-can';

interface Props<Row> {
  /** 作业 or 考试. */
  noun: string;
  list: List<Row>;
  removeMany: RecordEndpoints['removeMany'];
  columns: Column<Row>[];
  nameOf: (row: Row) => string;
  onAdd: () => void;
  onEdit?: (row: Row) => void;
}

/** A lesson's homework or a course's exams. View-only for all but head office. */
export function WorkList<Row extends SetWork>(props: Props<Row>): ReactNode {
  const { noun, list, removeMany, columns, nameOf, onAdd, onEdit } = props;
  const send = useCommand(removeMany);
  const mayChange = useMayCall(removeMany);
  const { selection } = list;

  async function remove(ids: string[]): Promise<void> {
    if (ids.length === 0) return feedback.warning(SELECT_A_RECORD);
    const { failure } = await send({ ids: ids.join() });
    if (!failure) list.setSelection([]);
  }

  const actionsOf = (row: Row): ReactNode => (
    <>
      {onEdit && (
        <ActionButton type="link" onClick={() => onEdit(row)}>
          编辑
        </ActionButton>
      )}
      <ActionButton
        type="link"
        danger
        confirm={{
          question: CONFIRM_REMOVAL,
          subject: `${nameOf(row)}，各校区共有 ${row.paperCount} 份答卷`,
        }}
        onClick={() => remove([row.id])}
      >
        移除
      </ActionButton>
    </>
  );
  const batchQuestion = {
    question: CONFIRM_REMOVAL,
    subject: `已选择的 ${selection.length} 项${noun}`,
  };

  return (
    <>
      <FilterBar list={list} search={`${noun}名称`}>
        {mayChange && (
          <>
            <ActionButton
              danger
              confirm={selection.length > 0 ? batchQuestion : undefined}
              onClick={() => remove(selection)}
            >
              批量移除
            </ActionButton>
            <ActionButton type="primary" icon={<PlusOutlined />} onClick={onAdd}>
              添加{noun}
            </ActionButton>
          </>
        )}
      </FilterBar>
      <ListTable
        list={list}
        selectable={mayChange}
        columns={[
          ...columns,
          countColumn<SetWork>('questionCount', '题目数'),
          countColumn<SetWork>('paperCount', '答卷数'),
        ]}
        actions={mayChange ? { width: 92, render: actionsOf } : undefined}
        whenEmpty={`还没有${noun}。${noun}由总部从${noun}题库里添加`}
      />
    </>
  );
}
