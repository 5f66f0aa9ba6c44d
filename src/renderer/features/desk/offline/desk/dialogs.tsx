import { Input } from 'antd';
import type { ReactNode } from 'react';
import { offlineDesk, type FoundChild } from '@shared/desk';
import { PhoneInput } from '@kit/controls';
import { Note } from '@kit/display';
import { Field, FormDialog } from '@kit/form';

export function LeaveDialog({
  child: { studentId, name },
  lesson: { id: lessonId, day, beginTime, clazzName },
}: {
  child: FoundChild;
  lesson: FoundChild['lessons'][number];
}): ReactNode {
  return (
    <FormDialog
      title={`请假 · ${name}`}
      width={480}
      submitText="请假"
      endpoint={offlineDesk.leave}
      initialValues={{ studentId, lessonId }}
    >
      <Note title={`${day} ${beginTime} ${clazzName}。补课要等服务器恢复后再约`} />
      <Field name="reason" label="请假原因" />
    </FormDialog>
  );
}

export function LeadDialog(): ReactNode {
  return (
    <FormDialog title="登记意向学员" width={560} columns={2} endpoint={offlineDesk.lead}>
      <Field name="name" label="学员姓名" required />
      <Field name="phone" label="联系电话" required as={PhoneInput} />
      <Field name="interestCourseName" label="意向课程" span="wide" />
      <Field name="remark" label="备注" span="wide" as={Input.TextArea} />
    </FormDialog>
  );
}
