import { Alert, Input } from 'antd';
import type { ReactNode } from 'react';
import { charges } from '@shared/contract/charges';
import { classMoves } from '@shared/contract/class-moves';
import type { Class } from '@shared/contract/classes';
import { limits } from '@shared/limits';
import { useRead } from '../../kit/api/use-read';
import { Field } from '../../kit/form/CommandForm';
import { FormDialog } from '../../kit/form/FormDialog';
import { useCan } from '../../kit/use-can';
import { useRefund } from '../refunds/RefundButton';

export interface MoveProps {
  from: Class;
  student: { id: string; name: string };
  onClose: () => void;
}

export function ReasonField(): ReactNode {
  return (
    <Field name="reason" label="原因">
      <Input placeholder="可以不填" />
    </Field>
  );
}

export function QuitDialog({ from, student, onClose }: MoveProps): ReactNode {
  const place = { studentId: student.id, classId: from.id };
  const canRefund = [useCan('refund:add'), useCan('student:charge')].every(Boolean);
  const { data } = useRead(
    charges.list,
    canRefund ? { ...place, status: 'open', pageSize: limits.pageSize } : null,
  );
  const unused = data?.records.filter(({ residueLessonNumber }) => residueLessonNumber > 0) ?? [];
  const refund = useRefund();
  const aboutMoney = canRefund
    ? unused.length > 0 && '还有没上完的课，接下来办理退费。'
    : '如有没上完的课，请到前台办理退费。';

  return (
    <FormDialog
      title="确定退班吗?"
      width={520}
      columns={1}
      submitText="退班"
      isFinal
      endpoint={classMoves.quit}
      initialValues={place}
      onDone={(_result, { reason }) => {
        onClose();
        refund(
          ...unused.map(({ id }) => ({
            chargeId: id,
            reason: typeof reason === 'string' && reason ? reason : '退班',
          })),
        );
      }}
      onClose={onClose}
    >
      <Alert
        className="form-note"
        type="info"
        showIcon
        title={`${student.name}将退出“${from.className}”，名额和座位随即空出，收费和考勤记录会保留。${aboutMoney || ''}`}
      />
      <ReasonField />
    </FormDialog>
  );
}
