import { Input } from 'antd';
import type { ReactNode } from 'react';
import { suspensions } from '@shared/teaching';
import { DateInput } from '@kit/controls';
import { Note } from '@kit/display';
import { Field, FormDialog } from '@kit/form';
import { useToday } from '@kit/hooks';

export interface Place {
  studentId: string;
  studentName: string;
  classId: string;
  className: string;
}

export function SuspendDialog({ place }: { place: Place }): ReactNode {
  const { studentId, studentName, classId, className } = place;
  return (
    <FormDialog
      title={`停课：${studentName}`}
      width={520}
      columns={2}
      submitText="停课"
      endpoint={suspensions.add}
      initialValues={{ studentId, classId, firstDay: useToday() }}
    >
      <Note
        title={`停课期间不在“${className}”的点名名单里，不扣课时；名额、座位和余额都保留。这期间的请假和补课预约会取消。`}
      />
      <Field name="firstDay" label="停课日期" required as={DateInput} />
      <Field
        name="lastDay"
        label="最后一天"
        tooltip="第二天自动复课。还不知道就不填，回来时再办复课"
      >
        <DateInput placeholder="可以不填" />
      </Field>
      <Field name="reason" label="停课原因" required span="wide">
        <Input maxLength={200} />
      </Field>
    </FormDialog>
  );
}
