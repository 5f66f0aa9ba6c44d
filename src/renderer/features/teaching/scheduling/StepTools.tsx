import { Select } from 'antd';
import type { ReactNode } from 'react';
import { scheduling, terms, type Class, type Resource } from '@shared/teaching';
import { paths } from '@base/addresses/paths';
import { useCommand, useRead } from '@kit/api';
import { DialogButton } from '@kit/controls';
import { RecordLink } from '@kit/display';
import { ResourceDialog } from './ResourceDialog';
import { ScheduleAction } from './outcome';
import { GenerateDialog } from './terms/GenerateDialog';

export function TimeTools({ target }: { target: Class }): ReactNode {
  const { id: classId, courseTableId } = target;
  const { data: timetables } = useRead(scheduling.timetables, { classId });
  const choose = useCommand(scheduling.chooseTimetable);
  const remaining = target.scheduledLessonCount - target.heldLessonCount;
  const isComplete = target.scheduledLessonCount >= target.lessonCount;
  const whyNot = isComplete ? '所有课节都已排好' : undefined;

  return (
    <>
      <Select<string | undefined>
        allowClear
        aria-label="课程表"
        placeholder="选择课程表"
        style={{ width: 170 }}
        popupMatchSelectWidth={false}
        notFoundContent="本校区还没有这门课程的课程表"
        options={timetables?.map(({ value, text }) => ({ value, label: text }))}
        value={(timetables && courseTableId) ?? undefined}
        onChange={(chosen) => void choose({ classId, courseTableId: chosen ?? null })}
      />
      {courseTableId && (
        <>
          <RecordLink
            access="timetable:list"
            to={paths.timetable(courseTableId, target.courseId, target.schoolId)}
          >
            课程表
          </RecordLink>
          <ScheduleAction whyNot={whyNot} endpoint={scheduling.applyDates} input={{ classId }}>
            按课程表排课
          </ScheduleAction>
        </>
      )}
      {remaining > 0 && (
        <>
          <ScheduleAction
            endpoint={terms.postpone}
            input={{ classId, version: target.version }}
            confirm={{
              question: '全部顺延一周?',
              subject: `还未上的 ${remaining} 节课都推后一周，遇到停课日再推一周。请假、补课、试听和代课留在原来的日子。`,
            }}
          >
            全部顺延
          </ScheduleAction>
          <ScheduleAction
            danger
            endpoint={terms.cancel}
            input={{ classId }}
            confirm={{
              question: '取消剩余课节的排课?',
              subject: `还未上的 ${remaining} 节课将退回未排课节。`,
            }}
          >
            全部取消
          </ScheduleAction>
        </>
      )}
      <DialogButton whyNot={whyNot} type="primary" dialog={<GenerateDialog target={target} />}>
        整期排课
      </DialogButton>
    </>
  );
}

export function ResourceTools({
  target,
  resource,
}: {
  target: Class;
  resource: Resource;
}): ReactNode {
  const call = resource === 'teacher' ? terms.setTeacher : terms.setClassroom;
  return (
    <DialogButton
      type="primary"
      dialog={<ResourceDialog classId={target.id} resource={resource} />}
    >
      {call.summary}
    </DialogButton>
  );
}
