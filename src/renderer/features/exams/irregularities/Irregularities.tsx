import type { ReactNode } from 'react';
import { limits } from '@shared/platform';
import {
  CONFIRM_REGENERATION,
  irregularItems,
  irregularities,
  type Irregularity,
} from '@shared/exams';
import { useCommand } from '@kit/api';
import { ActionButton, CodeBoxes, DialogButton } from '@kit/controls';
import { Field, joined, RecordDialog, type EditorProps } from '@kit/form';
import {
  countColumn,
  DataTable,
  FilterBar,
  heightInDetailPage,
  ROW_ACTIONS_PX,
  RowActions,
  useList,
  type Column,
} from '@kit/list';
import { StoredExportButton } from '@kit/sheets';
import { EnteredCampusSelect } from '../mail/parts';
import type { ExamProps } from '../sittings/parts';

const DRAWN_WHOLE = 50;

const columns: Column<Irregularity>[] = [
  countColumn('number', '序号', 56),
  { field: 'acceptanceSerialNumber', title: '验收期号', width: 100 },
  { field: 'schoolName', title: '校区名称', width: 150 },
  { field: 'schoolCode', title: '校区编码', width: 90 },
  { field: 'irregularItemName', title: '违规事项', width: 280, wraps: true },
  { field: 'isGenerated', title: '来源', width: 70, known: { 0: '手工', 1: '生成' } },
  {
    field: 'informTime',
    title: '通告时间',
    width: 140,
    render: (row) => row.informTime?.slice(0, 16) ?? '未通告',
  },
];

function IrregularityEditor({ exam, ...editor }: ExamProps & EditorProps<Irregularity>): ReactNode {
  return (
    <RecordDialog
      {...editor}
      records={irregularities}
      defaults={{ examinationId: exam.id }}
      width={560}
      columns={1}
      merging={{ lists: ['irregularItem'] }}
    >
      <Field name="schoolCode" label="校区" required>
        <EnteredCampusSelect exam={exam} by="schoolCode" />
      </Field>
      <Field name="irregularItem" label="违规事项" required {...joined(Number)}>
        <CodeBoxes known={irregularItems} />
      </Field>
    </RecordDialog>
  );
}

export function Irregularities({ exam }: ExamProps): ReactNode {
  const scope = { examinationId: exam.id };
  const list = useList(irregularities.list, scope, {}, { pageSize: limits.pageSize });
  const generate = useCommand(irregularities.generate);
  const inform = useCommand(irregularities.inform);
  const remove = useCommand(irregularities.remove);
  const untold = list.rows.filter(({ informTime }) => !informTime).length;
  // Where entries were made by hand, the server asks, and lists those that would go.
  const hasManual = list.rows.some(({ isGenerated }) => isGenerated === 0);

  const regenerating = {
    question: CONFIRM_REGENERATION,
    subject: '将只列出报了名却没有任何成绩的校区。',
  };
  const informing = {
    question: '确定发出通告吗?',
    subject: `${untold} 个校区的员工将各收到一条关于本校区的公告。`,
  };

  const actionsOf = (row: Irregularity): ReactNode => (
    <RowActions
      records={irregularities}
      name={row.schoolName}
      editor={<IrregularityEditor exam={exam} row={row} />}
      onRemove={() => remove({ id: row.id })}
    />
  );

  return (
    <>
      <FilterBar list={list}>
        <StoredExportButton endpoint={irregularities.export} list={list} />
        <ActionButton
          confirm={list.total > 0 && !hasManual ? regenerating : undefined}
          onClick={() => generate(scope)}
        >
          生成违规校区
        </ActionButton>
        <ActionButton disabled={untold === 0} confirm={informing} onClick={() => inform(scope)}>
          通告校区
        </ActionButton>
        <DialogButton type="primary" dialog={<IrregularityEditor exam={exam} />}>
          新增违规校区
        </DialogButton>
      </FilterBar>
      <DataTable
        source={list}
        virtualHeight={list.rows.length > DRAWN_WHOLE ? heightInDetailPage() : undefined}
        columns={columns}
        actions={{ width: ROW_ACTIONS_PX, render: actionsOf }}
        whenEmpty="没有违规校区。点“生成违规校区”，可以找出报了名却没有成绩的校区"
      />
    </>
  );
}
