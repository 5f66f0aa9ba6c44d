import { Select } from 'antd';
import type { ReactNode } from 'react';
import { teacherHours, teacherLeave } from '@shared/planning';
import { useRead } from '@kit/api';
import { BY_LABEL, DateInput, TimeInput } from '@kit/controls';
import { useClose, useOverlay } from '@kit/display';
import { Field, FormDialog } from '@kit/form';
import { LeaveLessons } from './LeaveLessons';

/** Goes on to the lessons that the leave takes, if there are any. */
export function NewLeaveDialog({ schoolId }: { schoolId: string | undefined }): ReactNode {
  const { data = [], isFetching } = useRead(teacherHours.list, { schoolId });
  const [open, close] = [useOverlay(), useClose()];
  return (
    <FormDialog
      title="登记教师请假"
      width={520}
      columns={2}
      endpoint={teacherLeave.add}
      onDone={(leave) => {
        close();
        if (leave.openCount > 0) open(<LeaveLessons leave={leave} />);
      }}
    >
      <Field name="teacherId" label="教师" required>
        <Select
          showSearch={BY_LABEL}
          loading={isFetching}
          options={data.map(({ id, teacherName }) => ({ value: id, label: teacherName }))}
        />
      </Field>
      <Field name="reason" label="事由" />
      <Field name="startDate" label="开始日期" required as={DateInput} />
      <Field name="startTime" label="从几点起" as={TimeInput} placeholder="不填为一早" />
      <Field name="endDate" label="结束日期" as={DateInput} placeholder="不填为当天" />
      <Field name="endTime" label="到几点止" as={TimeInput} placeholder="不填为全天" />
    </FormDialog>
  );
}
