import { Form, Input, Select } from 'antd';
import type { ReactNode } from 'react';
import { readDate } from '@shared/platform';
import { leave, type Class } from '@shared/teaching';
import { useRead } from '@kit/api';
import { DateInput, type Typed } from '@kit/controls';
import { Field, FormDialog } from '@kit/form';
import { lessonNameOf, whenOf } from '../classes/lesson-names';

interface Props {
  target: Pick<Class, 'id' | 'className'>;
  student: { id: string; name: string };
  /** The one to start with. */
  lesson?: { lessonId: string; startDate: string };
  onClose?: () => void;
}

export function LeaveDialog({ target, student, lesson, onClose }: Props): ReactNode {
  const place = { classId: target.id, studentId: student.id };
  return (
    <FormDialog
      title={`请假：${student.name} · ${target.className}`}
      width={520}
      endpoint={leave.add}
      initialValues={{ ...place, lessonId: lesson?.lessonId, leaveDate: lesson?.startDate }}
      onClose={onClose}
    >
      <LessonFields {...place} />
      <Field name="reason" label="请假原因">
        <Input maxLength={200} />
      </Field>
    </FormDialog>
  );
}

/** Choosing either the lesson or the date fills in the other. */
function LessonFields(place: { classId: string; studentId: string }): ReactNode {
  const form = Form.useFormInstance();
  const { data: lessons = [], isFetching } = useRead(leave.lessons, place);
  const options = lessons.map((lesson) => ({
    value: lesson.id,
    disabled: lesson.isOnLeave,
    label: `${whenOf(lesson)} ${lesson.isOnLeave ? '已请假' : lessonNameOf(lesson.number, lesson.lessonTitle)}`,
  }));

  function fillDate(id: string): void {
    form.setFieldValue('leaveDate', lessons.find((lesson) => lesson.id === id)?.startDate);
  }

  function fillLesson(typed: Typed): void {
    const day = readDate(String(typed));
    const [only, another] = lessons.filter((one) => one.startDate === day && !one.isOnLeave);
    if (only && !another) form.setFieldValue('lessonId', only.id);
  }

  return (
    <>
      <Field name="lessonId" label="请假课节" required>
        <Select
          placeholder="请选择"
          loading={isFetching}
          options={options}
          notFoundContent={isFetching ? '正在加载…' : '这个班还没有排往后的课'}
          onChange={fillDate}
        />
      </Field>
      <Field name="leaveDate" label="请假日期" required>
        <DateInput onChange={fillLesson} />
      </Field>
    </>
  );
}
