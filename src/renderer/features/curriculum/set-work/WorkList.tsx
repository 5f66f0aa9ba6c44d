import { PlusOutlined } from '@ant-design/icons';
import { Tag, Typography } from 'antd';
import type { ReactNode } from 'react';
import { CONFIRM_REMOVAL, type RetiringEndpoints, type SetWork } from '@shared/curriculum';
import { useCommand } from '@kit/api';
import { ActionLink, DialogButton, DialogLink, useMayCall } from '@kit/controls';
import type { Overlay } from '@kit/display';
import {
  countColumn,
  FilterBar,
  ListTable,
  RemoveSelected,
  type Column,
  type List,
} from '@kit/list';

interface Props<Row> {
  /** 作业 or 考试. */
  noun: string;
  list: List<Row>;
  work: RetiringEndpoints;
  columns: Column<Row>[];
  nameOf: (row: Row) => string;
  adder: Overlay;
  editorOf?: (row: Row) => Overlay;
}

const questionsOf = ({ questionCount }: SetWork): ReactNode =>
  questionCount || <Typography.Text type="warning">没有题，学员看不到</Typography.Text>;

const stateOf = ({ retireTime }: SetWork): ReactNode =>
  retireTime ? <Tag>已停用</Tag> : <Tag color="success">使用中</Tag>;

/** A lesson's homework or a course's exams. View-only for all but head office. */
export function WorkList<Row extends SetWork>(props: Props<Row>): ReactNode {
  const { noun, list, work, columns, nameOf, adder, editorOf } = props;
  const send = useCommand(work.remove);
  const reinstate = useCommand(work.reinstate);
  const mayChange = useMayCall(work.remove);

  async function remove({ id }: Row): Promise<void> {
    const { failure } = await send({ id });
    if (!failure) list.setSelection(list.selection.filter((other) => other !== id));
  }

  const actionsOf = (row: Row): ReactNode => (
    <>
      {editorOf && <DialogLink dialog={editorOf(row)}>编辑</DialogLink>}
      {row.retireTime && <ActionLink onClick={() => reinstate({ id: row.id })}>恢复</ActionLink>}
      <ActionLink
        danger
        // Where there are papers, the server asks, and offers to keep them.
        confirm={
          row.paperCount > 0 ? undefined : { question: CONFIRM_REMOVAL, subject: nameOf(row) }
        }
        onClick={() => remove(row)}
      >
        移除
      </ActionLink>
    </>
  );

  return (
    <>
      <FilterBar list={list} search={`${noun}名称`}>
        {mayChange && (
          <>
            <RemoveSelected
              list={list}
              endpoint={work.removeMany}
              question={CONFIRM_REMOVAL}
              what={`项${noun}`}
            >
              批量移除
            </RemoveSelected>
            <DialogButton type="primary" icon={<PlusOutlined />} dialog={adder}>
              添加{noun}
            </DialogButton>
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
          { field: 'retireTime', title: '状态', width: 76, render: stateOf },
        ]}
        actions={mayChange ? { width: editorOf ? 132 : 92, render: actionsOf } : undefined}
        whenEmpty={`还没有${noun}。${noun}由总部从${noun}题库里添加`}
      />
    </>
  );
}
