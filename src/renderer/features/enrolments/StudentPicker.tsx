import { Button, Typography } from 'antd';
import type { ReactNode } from 'react';
import type { Class } from '@shared/contract/classes';
import { CHOOSE_A_STUDENT, enrolments } from '@shared/contract/enrolments';
import { GRADE_DICTIONARY } from '@shared/labels';
import { ActionButton } from '../../kit/ActionButton';
import { useCommand, useFetch } from '../../kit/api/use-command';
import { Dialog } from '../../kit/Dialog';
import { feedback } from '../../kit/feedback';
import { FilterBar, type Filter } from '../../kit/list/FilterBar';
import { ListTable } from '../../kit/list/ListTable';
import { useList } from '../../kit/list/use-list';
import { freePlacesOf } from '../classes/parts';
import { STUDENT_SEARCH, studentColumns } from '../students/parts';

const filters: Filter[] = [
  { kind: 'campus' },
  { kind: 'dictionary', field: 'grade', label: '年级', code: GRADE_DICTIONARY },
];

/** Gives students a place in the class, with no seat and no charge. */
export function StudentPicker({
  target,
  onClose,
}: {
  target: Class;
  onClose: () => void;
}): ReactNode {
  const classId = target.id;
  const list = useList(
    enrolments.candidates,
    { classId },
    { schoolId: target.schoolId },
    { keepsSelection: true },
  );
  const signUp = useCommand(enrolments.signUpWithoutSeat);
  const fetchOnce = useFetch();
  const freePlaces = freePlacesOf(target);

  async function selectAll(): Promise<void> {
    const ids = await fetchOnce(enrolments.candidateIds, { ...list.filters, classId });
    if (ids) list.setSelection([...new Set([...list.selection, ...ids])]);
  }

  async function enrol(): Promise<void> {
    if (list.selection.length === 0) return feedback.warning(CHOOSE_A_STUDENT);
    const { failure } = await signUp({ classId, studentIds: list.selection.join() });
    if (!failure) onClose();
  }

  const footer = (
    <div className="toolbar" style={{ margin: 0 }}>
      <Typography.Text type={list.selection.length > freePlaces ? 'danger' : 'secondary'}>
        还有 {freePlaces} 个名额。这里只占名额，不选座、不收费。
      </Typography.Text>
      <div className="toolbar-actions">
        <Button onClick={onClose}>取消</Button>
        <ActionButton type="primary" onClick={enrol}>
          报名
        </ActionButton>
      </div>
    </div>
  );

  return (
    <Dialog title={`添加学员：${target.className}`} width={940} footer={footer} onClose={onClose}>
      <FilterBar list={list} search={STUDENT_SEARCH} filters={filters}>
        <ActionButton disabled={list.total === 0} onClick={selectAll}>
          全选 {list.total} 人
        </ActionButton>
      </FilterBar>
      <ListTable
        list={list}
        selectable
        columns={Object.values(studentColumns)}
        whenEmpty="没有可以添加的学员，请先在“学员管理”建档"
      />
    </Dialog>
  );
}
