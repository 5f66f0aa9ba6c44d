import { Typography } from 'antd';
import type { ReactNode } from 'react';
import { CHOOSE_A_STUDENT } from '@shared/students';
import type { Class } from '@shared/teaching';
import { enrolments } from '@shared/desk';
import { useCommand, useFetch } from '@kit/api';
import { ActionButton } from '@kit/controls';
import { PickerDialog, useList } from '@kit/list';
import { STUDENT_SEARCH, studentColumns, studentFilters } from '@features/students';
import { describeHeld, freePlacesOf } from '@features/teaching';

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

  return (
    <PickerDialog
      title={`添加学员：${target.className}`}
      list={list}
      search={STUDENT_SEARCH}
      filters={studentFilters}
      columns={Object.values(studentColumns)}
      whenEmpty="没有可以添加的学员，请先在“学员管理”建档"
      whenNonePicked={CHOOSE_A_STUDENT}
      buttons={
        <ActionButton disabled={list.total === 0} onClick={selectAll}>
          全选 {list.total} 人
        </ActionButton>
      }
      note={
        <Typography.Text type={list.selection.length > freePlaces ? 'danger' : 'secondary'}>
          还有 {freePlaces} 个名额{describeHeld(target)}。这里只占名额，不选座、不收费。
        </Typography.Text>
      }
      submitText="报名"
      onPick={(studentIds) => signUp({ classId, studentIds })}
      onClose={onClose}
    />
  );
}
