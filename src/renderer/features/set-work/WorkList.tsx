import { PlusOutlined } from '@ant-design/icons';
import { Typography } from 'antd';
import type { ReactNode } from 'react';
import type { RecordEndpoints } from '@shared/contract/records';
import { CONFIRM_REMOVAL, type SetWork } from '@shared/contract/set-work';
import { ActionButton } from '../../kit/ActionButton';
import { useCommand } from '../../kit/api/use-command';
import { countColumn } from '../../kit/list/columns';
import type { Column } from '../../kit/list/DataTable';
import { FilterBar } from '../../kit/list/FilterBar';
import { ListTable } from '../../kit/list/ListTable';
import { RemoveSelected } from '../../kit/list/RemoveSelected';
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

const questionsOf = ({ questionCount }: SetWork): ReactNode =>
  questionCount || <Typography.Text type="warning">没有题，学员看不到</Typography.Text>;

/** A lesson's homework or a course's exams. View-only for all but head office. */
export function WorkList<Row extends SetWork>(props: Props<Row>): ReactNode {
  const { noun, list, removeMany, columns, nameOf, onAdd, onEdit } = props;
  const send = useCommand(removeMany);
  const mayChange = useMayCall(removeMany);

  async function remove({ id }: Row): Promise<void> {
    const { failure } = await send({ ids: id });
    if (!failure) list.setSelection(list.selection.filter((other) => other !== id));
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
        onClick={() => remove(row)}
      >
        移除
      </ActionButton>
    </>
  );

  return (
    <>
      <FilterBar list={list} search={`${noun}名称`}>
        {mayChange && (
          <>
            <RemoveSelected
              list={list}
              endpoint={removeMany}
              question={CONFIRM_REMOVAL}
              what={`项${noun}`}
            >
              批量移除
            </RemoveSelected>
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
          { ...countColumn<SetWork>('questionCount', '题目数', 150), render: questionsOf },
          countColumn<SetWork>('paperCount', '答卷数'),
        ]}
        actions={mayChange ? { width: 92, render: actionsOf } : undefined}
        whenEmpty={`还没有${noun}。${noun}由总部从${noun}题库里添加`}
      />
    </>
  );
}
