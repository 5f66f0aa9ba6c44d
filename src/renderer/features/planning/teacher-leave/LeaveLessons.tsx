import { Button, Select, Tag } from 'antd';
import { useState, type ReactNode } from 'react';
import {
  describeLeave,
  proposeStandIns,
  teacherLeave,
  type LeaveLesson,
  type TeacherLeave,
} from '@shared/planning';
import { useCommand, useRead } from '@kit/api';
import { ActionButton, ActionLink, Dialog, useCan } from '@kit/controls';
import { Note, useClose } from '@kit/display';
import { DataTable } from '@kit/list';
import { whenOf } from '@features/teaching';

export function LeaveLessons({ leave }: { leave: TeacherLeave }): ReactNode {
  const { id, teacherId, teacherName } = leave;
  const close = useClose();
  const reading = useRead(teacherLeave.lessons, { id });
  const { lessons = [], elsewhereCount = 0 } = reading.current ?? {};
  const [assign, postpone] = [useCommand(teacherLeave.assign), useCommand(teacherLeave.postpone)];
  const canAssign = useCan(teacherLeave.assign.access);
  const [picked, setPicked] = useState<Record<string, string>>({});
  const proposed = proposeStandIns(lessons, picked);
  const open = lessons.filter(({ isOpen }) => isOpen);
  const staffed = open.filter((lesson) => proposed.has(lesson.id));

  const assignAll = (some: LeaveLesson[]): Promise<unknown> =>
    assign({
      id,
      standIns: some.map((one) => ({ lessonId: one.id, teacherId: proposed.get(one.id) ?? '' })),
    });
  const postponeAll = (some: LeaveLesson[]): Promise<unknown> =>
    postpone({ id, lessonIds: some.map((one) => one.id) });

  function stateOf(lesson: LeaveLesson): ReactNode {
    if (lesson.teacherId !== teacherId) return <Tag color="success">{lesson.teacherName}代课</Tag>;
    return lesson.isHeld ? <Tag>已过去</Tag> : <Tag color="error">没人代</Tag>;
  }

  const choiceOf = ({
    id: lessonId,
    isHeld,
    isOpen,
    standIns,
    clazzName,
  }: LeaveLesson): ReactNode =>
    !isHeld && (
      <Select
        size="small"
        style={{ width: '100%' }}
        aria-label={`${clazzName}的代课教师`}
        placeholder={standIns.length === 0 ? '没有空闲的教师' : isOpen ? '请选择' : '换一位'}
        notFoundContent="别的教师这时都有课、请假或不在可上课时间"
        popupMatchSelectWidth={false}
        value={proposed.get(lessonId)}
        options={standIns.map(({ value, text, teachesCourse }) => ({
          value,
          label: teachesCourse ? `${text}（教这门课）` : text,
        }))}
        onChange={(value) => setPicked({ ...picked, [lessonId]: value })}
      />
    );

  const actionsOf = (lesson: LeaveLesson): ReactNode => (
    <>
      {proposed.has(lesson.id) && <ActionLink onClick={() => assignAll([lesson])}>安排</ActionLink>}
      {lesson.isOpen && <ActionLink onClick={() => postponeAll([lesson])}>顺延</ActionLink>}
    </>
  );

  return (
    <Dialog title={`${teacherName}请假：${describeLeave(leave)}`} width={960}>
      {elsewhereCount > 0 && (
        <Note type="warning" title={`在您看不到的校区或班级，还有 ${elsewhereCount} 节没人代`} />
      )}
      <DataTable<LeaveLesson>
        source={{ ...reading, rows: lessons }}
        columns={[
          { field: 'startDate', title: '上课时间', width: 220, render: whenOf },
          { field: 'clazzName', title: '班级', width: 190 },
          { field: 'teacherName', title: '现在', width: 110, render: stateOf },
          canAssign && {
            field: 'standIns',
            title: '空闲的教师',
            width: 195,
            rigid: true,
            render: choiceOf,
          },
          { field: 'schoolName', title: '校区', width: 90, minor: true },
        ]}
        actions={canAssign ? { width: 90, render: actionsOf } : undefined}
        whenEmpty="请假期间没有课"
      />
      <div className="form-actions" style={{ marginTop: 16 }}>
        <Button data-focus-first onClick={close}>
          完成
        </Button>
        {canAssign && open.length > 0 && (
          <>
            <ActionButton onClick={() => postponeAll(open)}>全部顺延</ActionButton>
            <ActionButton
              type="primary"
              disabled={staffed.length === 0}
              onClick={() => assignAll(staffed)}
            >
              {`安排这 ${staffed.length} 节的代课`}
            </ActionButton>
          </>
        )}
      </div>
    </Dialog>
  );
}
