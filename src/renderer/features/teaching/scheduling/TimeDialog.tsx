import type { ReactNode } from 'react';
import { scheduling, type UnscheduledLesson } from '@shared/teaching';
import { DateInput, DialogLink, NumberInput, type ActionProps } from '@kit/controls';
import { Field } from '@kit/form';
import { ScheduleDialog } from './ScheduleDialog';

interface Props {
  classId: string;
  lesson: UnscheduledLesson;
  change: 'setTime' | 'setDate' | 'backfill';
}

function TimeDialog({ classId, lesson, change }: Props): ReactNode {
  const { id, startDate, startHour, startMinute, lessonDuration } = lesson;
  const endpoint = scheduling[change];
  const hasDate = change !== 'setTime';
  return (
    <ScheduleDialog
      title={`${endpoint.summary}：第 ${lesson.number} 节`}
      width={480}
      columns={3}
      endpoint={endpoint}
      initialValues={{ id, classId, startDate, startHour, startMinute, lessonDuration }}
    >
      {hasDate && <Field name="startDate" label="上课日期" required span="wide" as={DateInput} />}
      <Field name="startHour" label="时" required as={NumberInput} placeholder="0–23" />
      <Field name="startMinute" label="分" required as={NumberInput} placeholder="0–59" />
      <Field name="lessonDuration" label="时长" as={NumberInput} suffix="分钟" />
    </ScheduleDialog>
  );
}

type LinkProps = Props & Pick<ActionProps, 'access' | 'danger' | 'children'>;

export function TimeLink({ classId, lesson, change, ...link }: LinkProps): ReactNode {
  return (
    <DialogLink
      {...link}
      dialog={<TimeDialog classId={classId} lesson={lesson} change={change} />}
    />
  );
}
