import { Select } from 'antd';
import type { ReactNode } from 'react';
import { changedParts, labels, type InputOf } from '@shared/platform';
import { rollovers, type RolloverPlan } from '@shared/planning';
import { CodeBoxes, DateInput, MoneyInput, NumberInput, TimeInput } from '@kit/controls';
import { Field, FormDialog, joined } from '@kit/form';
import type { Choices, ChosenField } from './use-choices';

const ChangeField = Field<keyof InputOf<typeof rollovers.editClasses>>;
const SAME = { placeholder: '不改' };

export function ChangeClassesDialog({
  id,
  ids,
  choices,
}: {
  id: string;
  ids: string[];
  choices: Choices;
}): ReactNode {
  const choice = (name: ChosenField, label: string): ReactNode => (
    <ChangeField name={name} label={label}>
      <Select
        {...SAME}
        allowClear
        showSearch={{ optionFilterProp: 'label' }}
        options={choices.options[name].filter(({ value }) => value)}
      />
    </ChangeField>
  );
  return (
    <FormDialog
      title={`修改 ${ids.length} 个班，留空的不改`}
      endpoint={rollovers.editClasses}
      columns={3}
      toInput={(values) => ({
        ...Object.fromEntries(Object.entries(values).filter(([, value]) => value || value === 0)),
        id,
        ids,
      })}
    >
      <ChangeField name="priceRise" label="每节涨价" as={MoneyInput} />
      <ChangeField name="lessonPrice" label="课节单价" as={MoneyInput} />
      <ChangeField name="lessonCount" label="课节数" as={NumberInput} suffix="节" />
      {choice('courseId', '课程')}
      {choice('teacherId', '任课教师')}
      {choice('classroomId', '教室')}
      <ChangeField name="beginTime" label="上课时间" as={TimeInput} />
      <ChangeField name="minutes" label="每节分钟数" as={NumberInput} />
      <ChangeField name="capacity" label="满班人数" as={NumberInput} suffix="人" />
      <ChangeField name="weekdays" label="上课日" span="wide" {...joined()}>
        <CodeBoxes known={labels.weekday} />
      </ChangeField>
    </FormDialog>
  );
}

export function DatesDialog({
  plan: { id, startDate, holdUntil },
}: {
  plan: RolloverPlan;
}): ReactNode {
  return (
    <FormDialog
      title="开课和保留名额的日期"
      endpoint={rollovers.edit}
      columns={2}
      initialValues={{ startDate, holdUntil }}
      toInput={(values) => ({ id, ...changedParts(values, { startDate, holdUntil }, {}) })}
    >
      <Field
        name="startDate"
        label="最早开课日期"
        required
        tooltip="原班级到那时还没结课的，接着它的最后一节开课。"
        as={DateInput}
      />
      <Field
        name="holdUntil"
        label="名额保留到"
        tooltip="在这之前，在读学员的名额和座位不给别人。留空则不保留。"
        as={DateInput}
      />
    </FormDialog>
  );
}
