import { Typography } from 'antd';
import type { ReactNode } from 'react';
import { trials, trialStates, type LeadDetail, type Trial } from '@shared/desk';
import { useCommand, type Reading } from '@kit/api';
import { ActionLink, SearchSelect, useCan } from '@kit/controls';
import { Field, FormDialog } from '@kit/form';
import { INSTANT_SEARCH_MS, useToday } from '@kit/hooks';
import { DataTable, type Column } from '@kit/list';
import { ClassLink, whenOf } from '@features/teaching';
import type { LeadDialogProps } from '../parts';
import { TrialMark } from './TrialMark';

function TrialTime({ lesson, lessonId, state }: Trial): ReactNode {
  if (lesson) return whenOf(lesson);
  if (lessonId) return '其他校区或班级的课';
  if (state !== 'booked') return '课节已取消';
  return <Typography.Text type="danger">课节已取消，请另约</Typography.Text>;
}

const columns: Column<Trial>[] = [
  { field: 'courseName', title: '预约试听课程', width: 130 },
  { field: 'lessonId', title: '时间', width: 220, as: TrialTime },
  {
    field: 'lesson',
    title: '班级',
    width: 150,
    render: ({ lesson }) =>
      lesson && <ClassLink id={lesson.clazzId} className={lesson.clazzName} />,
  },
  {
    field: 'lesson',
    key: 'teacher',
    title: '教师与教室',
    width: 150,
    render: ({ lesson }) =>
      [lesson?.teacherName, lesson?.classroomName].filter(Boolean).join(' · '),
  },
];

export function LeadTrials({ reading }: { reading: Reading<LeadDetail> }): ReactNode {
  const cancel = useCommand(trials.cancel);
  const canMark = useCan(trials.book.access);
  const today = useToday();

  const outcome: Column<Trial> = {
    field: 'state',
    title: '结果',
    width: 190,
    rigid: true,
    render: ({ id, state, lesson, courseName }) =>
      canMark && lesson && (lesson.startDate <= today || state !== 'booked') ? (
        <TrialMark id={id} state={state} label={courseName} size="small" />
      ) : (
        trialStates[state]
      ),
  };
  const renderActions = ({ id, state, courseName }: Trial): ReactNode =>
    state === 'booked' && (
      <ActionLink
        danger
        confirm={{ question: '确定取消试听吗?', subject: courseName }}
        onClick={() => cancel({ id })}
      >
        取消试听
      </ActionLink>
    );

  return (
    <DataTable
      source={{ ...reading, rows: reading.data?.auditionCourseList ?? [] }}
      columns={[...columns, outcome]}
      actions={canMark ? { width: 80, render: renderActions } : undefined}
      whenEmpty="还没有预约试听"
    />
  );
}

export function TrialDialog({ lead, onClose }: LeadDialogProps): ReactNode {
  return (
    <FormDialog
      title={`预约试听：${lead.name}`}
      width={640}
      submitText="预约"
      endpoint={trials.book}
      initialValues={{ leadId: lead.id }}
      onClose={onClose}
    >
      <Typography.Paragraph type="secondary">
        试听不收费，也不扣课时。任课教师会在点名时看到这个孩子。
      </Typography.Paragraph>
      <Field name="lessonId" label="试听课节" required>
        <SearchSelect
          autoFocus
          placeholder="选择课节，或输入课程、班级名称查找"
          delayMs={INSTANT_SEARCH_MS}
          whenNone="本校区没有这样的课，请先给班级排课"
          endpoint={trials.choices}
          toInput={(keyword) => ({ leadId: lead.id, keyword })}
          toChoices={(lessons) =>
            lessons.map((lesson) => ({
              value: lesson.id,
              label: [
                whenOf(lesson),
                lesson.clazzName,
                lesson.teacherName,
                lesson.freePlaces > 0 ? `余 ${lesson.freePlaces} 位` : '已满，需加座',
              ]
                .filter(Boolean)
                .join(' · '),
            }))
          }
        />
      </Field>
    </FormDialog>
  );
}
