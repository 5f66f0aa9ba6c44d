import { Tag } from 'antd';
import type { ReactNode } from 'react';
import { labelOf } from '@shared/platform';
import { ADDED_MERIT, examResults, meritLevels, type Merit as MeritRow } from '@shared/exams';
import { useCommand } from '@kit/api';
import { ActionLink, DialogButton, useMayCall } from '@kit/controls';
import { Field, FormDialog } from '@kit/form';
import { countColumn, FilterBar, ListTable, useList, type Column } from '@kit/list';
import { StoredExportButton } from '@kit/sheets';
import { CAMPUS_SEARCH, campusColumns, EnteredCampusSelect } from '../mail/parts';
import { Provisional, type ExamProps } from '../sittings/parts';

const PAGE_SIZE = 100;

const columns: Column<MeritRow>[] = [
  campusColumns.name,
  campusColumns.code,
  {
    field: 'level',
    title: '等级',
    width: 80,
    render: (row) => <Tag color="warning">{labelOf(meritLevels, row.level)}</Tag>,
  },
  campusColumns.candidates,
  countColumn('awardCount', '获奖人数', 84),
  { ...countColumn<MeritRow>('awardRate', '获奖率', 84), render: (row) => `${row.awardRate}%` },
  campusColumns.sitting,
  { field: 'examinationName', title: '考试名称', width: 200 },
];

export function Merit({ exam }: ExamProps): ReactNode {
  const scope = { examinationId: exam.id };
  const list = useList(examResults.merit, scope, {}, { pageSize: PAGE_SIZE });

  const addToMerit = useCommand(examResults.addToMerit);
  const mayAdd = useMayCall(examResults.addToMerit);

  const actionsOf = ({ level, schoolId }: MeritRow): ReactNode =>
    level === ADDED_MERIT && (
      <ActionLink onClick={() => addToMerit({ ...scope, schoolId, isAdded: false })}>
        取消增补
      </ActionLink>
    );

  const adding = (
    <FormDialog
      title="增补特优校区"
      width={480}
      endpoint={examResults.addToMerit}
      initialValues={{ ...scope, isAdded: true }}
    >
      <Field name="schoolId" label="校区" required>
        <EnteredCampusSelect exam={exam} by="schoolId" without={list.rows} />
      </Field>
    </FormDialog>
  );

  return (
    <>
      <Provisional exam={exam} />
      <FilterBar list={list} search={CAMPUS_SEARCH}>
        <StoredExportButton endpoint={examResults.exportMerit} list={list} />
        {mayAdd && <DialogButton dialog={adding}>增补校区</DialogButton>}
      </FilterBar>
      <ListTable
        list={list}
        columns={columns}
        actions={
          list.rows.some(({ level }) => level === ADDED_MERIT) && mayAdd
            ? { width: 90, render: actionsOf }
            : undefined
        }
        whenEmpty="还没有校区达到特优标准。验收作弊的校区不参评"
      />
    </>
  );
}
