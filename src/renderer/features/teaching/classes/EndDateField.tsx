import { Form } from 'antd';
import { useEffect, useState, type ReactNode } from 'react';
import { readDate } from '@shared/platform';
import { plannedEnd } from '@shared/teaching';
import { DateInput, numberIn, type Typed } from '@kit/controls';
import { Field } from '@kit/form';

/** A new class's last day is counted from its other fields, until someone types one. */
export function EndDateField({ isNew }: { isNew: boolean }): ReactNode {
  const form = Form.useFormInstance();
  const [isFollowing, setIsFollowing] = useState(isNew);
  const from = readDate(Form.useWatch<string | null>('startClassTime') ?? '');
  const count = numberIn(Form.useWatch<Typed>('lessonCount'));
  const days = Form.useWatch<string | null | undefined>('goCourseWeekTime');
  const weekdays = days ? days.split(',').map(Number) : [];
  const end = from && count ? plannedEnd({ from, weekdays, count }) : undefined;

  useEffect(() => {
    if (isFollowing) form.setFieldValue('startClassEndTime', end);
  }, [form, isFollowing, end]);

  return (
    <Field
      name="startClassEndTime"
      label="结课日期"
      required
      tooltip="按课节数和每周上课日推算，可以修改。排完课后，以最后一节为准。"
    >
      <DateInput onChange={() => setIsFollowing(false)} />
    </Field>
  );
}
