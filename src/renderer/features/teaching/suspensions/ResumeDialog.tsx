import type { ReactNode } from 'react';
import { addDays } from '@shared/platform';
import { describeDays, suspensions, type Suspension } from '@shared/teaching';
import { useCommand } from '@kit/api';
import { ActionButton, DateInput } from '@kit/controls';
import { Note, useClose } from '@kit/display';
import { Field, FormDialog } from '@kit/form';
import { useToday } from '@kit/hooks';

interface Props {
  suspension: Suspension;
}

export function ResumeDialog({ suspension }: Props): ReactNode {
  const onClose = useClose();
  const { id, studentName, className, firstDay, lastDay, reason, state } = suspension;
  const today = useToday();
  const withdraw = useCommand(suspensions.withdraw);
  const isUnderWay = state === 'active' && firstDay < today;

  async function takeBack(): Promise<void> {
    const { failure } = await withdraw({ id });
    if (!failure) onClose();
  }

  const withdrawButton = (
    <ActionButton
      danger
      size="small"
      confirm={{
        question: '确定撤销停课吗?',
        subject: '就当没有办过。已取消的请假和补课不会恢复。',
      }}
      onClick={takeBack}
    >
      撤销停课
    </ActionButton>
  );

  return (
    <FormDialog
      title={`复课：${studentName}`}
      width={520}
      submitText="复课"
      endpoint={suspensions.resume}
      initialValues={{ id, resumeDay: isUnderWay ? today : addDays(lastDay ?? firstDay, 1) }}
    >
      <Note
        title={`“${className}”${describeDays(suspension)}${lastDay ? ' ' : ''}停课：${reason}`}
        action={withdrawButton}
      />
      <Field name="resumeDay" label="复课日期" tooltip="从这一天起回到点名名单" required>
        <DateInput autoFocus />
      </Field>
    </FormDialog>
  );
}
