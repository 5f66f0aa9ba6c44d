import { Select, Typography } from 'antd';
import type { ReactNode } from 'react';
import { leave, type Absence } from '@shared/teaching';
import { useRead } from '@kit/api';
import { Field, FormDialog } from '@kit/form';
import { lessonNameOf, whenOf } from '../classes/lesson-names';

export function MakeUpDialog({ absence }: { absence: Absence }): ReactNode {
  const { id, studentName, clazzName, number, lessonName, leaveDate } = absence;
  const { data: lessons = [], isFetching } = useRead(leave.makeUpChoices, { id });
  const groupOf = (label: string, isSame: boolean): { label: string; options: object[] } => ({
    label,
    options: lessons
      .filter((lesson) => (lesson.number === number) === isSame)
      .map((lesson) => ({
        value: lesson.id,
        disabled: lesson.freePlaces === 0,
        label: [
          whenOf(lesson),
          lesson.clazzName,
          `第${lesson.number}课`,
          lesson.freePlaces > 0 ? `余 ${lesson.freePlaces} 位` : '已满',
        ].join(' · '),
      })),
  });
  const groups = [groupOf('同一课', true), groupOf('其他课', false)];

  return (
    <FormDialog
      title={`安排补课：${studentName}`}
      width={620}
      endpoint={leave.bookMakeUp}
      initialValues={{ id }}
    >
      <Typography.Paragraph type="secondary">
        要补的课：{clazzName} {lessonNameOf(number, lessonName)}（{leaveDate}）
      </Typography.Paragraph>
      <Field name="lessonId" label="补课课节" required>
        <Select
          showSearch={{ optionFilterProp: 'label' }}
          placeholder="请选择"
          loading={isFetching}
          options={groups.filter(({ options }) => options.length > 0)}
          notFoundContent={
            isFetching ? '正在加载…' : '本校区这门课程没有时间合适的课，请先给别的班排课'
          }
        />
      </Field>
    </FormDialog>
  );
}
