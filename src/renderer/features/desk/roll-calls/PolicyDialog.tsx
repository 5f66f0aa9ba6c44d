import { Radio, Typography } from 'antd';
import type { ReactNode } from 'react';
import { rollCalls } from '@shared/desk';
import { Field, SettingsDialog } from '@kit/form';

const options = [
  { value: true, label: '扣一节课' },
  { value: false, label: '不扣，与请假相同' },
];

interface Props {
  absenceUsesLesson: boolean;
}

export function PolicyDialog({ absenceUsesLesson }: Props): ReactNode {
  return (
    <SettingsDialog
      title="扣课规则"
      width={480}
      endpoint={rollCalls.setPolicy}
      stored={{ absenceUsesLesson }}
      toInput={(values) => values}
    >
      <Field name="absenceUsesLesson" label="按课节收费的学员缺勤（没有请假）时">
        <Radio.Group options={options} />
      </Field>
      <Typography.Paragraph type="secondary">
        对所有校区以后的点名生效，已经点过的名不变。按课程收费的学员，请假和缺勤都扣课，补课免费。
      </Typography.Paragraph>
    </SettingsDialog>
  );
}
