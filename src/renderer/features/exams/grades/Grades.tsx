import { useState, type ReactNode } from 'react';
import { grades, type GradeRow } from '@shared/exams';
import { useSession } from '@base/login/session';
import { useCommand } from '@kit/api';
import { ActionButton, ActionLink, useMayCall } from '@kit/controls';
import { Hint } from '@kit/display';
import { FilterBar, ListTable, ROW_ACTIONS_PX, useList, type Column } from '@kit/list';
import { ExportButton, ImportButton } from '@kit/sheets';
import { CANDIDATE_SEARCH, candidateColumns as shown } from '../candidates/parts';
import type { ExamProps } from '../sittings/parts';
import { GradeDialog } from './GradeDialog';
import { gradeFilters, GradeGrid } from './GradeGrid';

export function Grades({ exam }: ExamProps): ReactNode {
  const scope = { examinationId: exam.id };
  const list = useList(grades.list, scope, useSession().campusFilter);
  const [editing, setEditing] = useState<{ row?: GradeRow }>();
  const [isGridOpen, setIsGridOpen] = useState(false);
  const edit = useCommand(grades.edit);
  const isPublished = exam.publishTime !== null;
  const mayChange = useMayCall(isPublished ? grades.correct : grades.edit);

  const columns: (Column<GradeRow> | false)[] = [
    shown.number,
    shown.name,
    shown.class,
    shown.campus,
    shown.score,
    shown.extra,
    shown.total,
    { ...shown.award, title: isPublished ? '奖项' : '暂定奖项' },
    isPublished && { field: 'correctionReason', title: '更正原因', width: 160 },
  ];

  const actionsOf = (row: GradeRow): ReactNode => (
    <>
      <ActionLink onClick={() => setEditing({ row })}>{isPublished ? '更正' : '编辑'}</ActionLink>
      {!isPublished && row.mark !== null && (
        <ActionLink
          danger
          confirm={{ question: '确定清除成绩吗?', subject: row.studentName }}
          onClick={() => edit({ id: row.id, version: row.version, deleted: 1 })}
        >
          清除
        </ActionLink>
      )}
    </>
  );

  return (
    <>
      <FilterBar list={list} search={CANDIDATE_SEARCH} filters={gradeFilters}>
        {isPublished && <Hint>成绩已锁定，只能由总部更正</Hint>}
        {mayChange && !isPublished && <ImportButton sheets={grades} scope={scope} />}
        <ExportButton sheets={grades} list={list} />
        {mayChange && !isPublished && (
          <>
            <ActionButton onClick={() => setEditing({})}>录入一人</ActionButton>
            <ActionButton type="primary" onClick={() => setIsGridOpen(true)}>
              连续录入
            </ActionButton>
          </>
        )}
      </FilterBar>
      <ListTable
        list={list}
        columns={columns}
        actions={mayChange ? { width: ROW_ACTIONS_PX, render: actionsOf } : undefined}
        whenEmpty="还没有考生，请先到“考生报名”报名"
      />
      {editing && (
        <GradeDialog exam={exam} row={editing.row} onClose={() => setEditing(undefined)} />
      )}
      {isGridOpen && (
        <GradeGrid
          exam={exam}
          filters={{ schoolId: list.filters['schoolId'] }}
          onClose={() => setIsGridOpen(false)}
        />
      )}
    </>
  );
}
