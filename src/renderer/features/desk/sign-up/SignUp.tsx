import { Result } from 'antd';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { Renewal } from '@shared/desk';
import { useCloseOwnTab } from '@kit/page';
import { useIssueReceipt, type ExtraLine } from '@features/money';
import { ProposedRenewal } from './LikeLastTime';
import { SignUpForm } from './SignUpForm';

const lineFor = (buy: string): ExtraLine =>
  buy === 'lesson' ? { kind: 'lesson' } : { kind: 'product', productId: buy, quantity: 1 };

export default function SignUp(): ReactNode {
  const [query] = useSearchParams();
  const preset = {
    studentId: query.get('studentId') ?? undefined,
    classId: query.get('clazzId') ?? undefined,
  };
  const buy = query.get('buy');
  const closeTab = useCloseOwnTab();
  // Each form has a request id of its own, so the next family gets a new form.
  const [formNumber, setFormNumber] = useState(0);
  const [isDone, setIsDone] = useState(false);
  const issueReceipt = useIssueReceipt();

  function startAfresh(): void {
    setIsDone(false);
    setFormNumber(formNumber + 1);
  }

  async function finish(receiptId: string | null): Promise<void> {
    setIsDone(true);
    await issueReceipt(receiptId);
    // A tab opened for one student has done its job; left open, it would invite a second charge.
    if (preset.studentId) closeTab();
    else startAfresh();
  }

  if (isDone) return <Result status="success" title="已办好" />;
  const formFor = (renewal?: Renewal): ReactNode => (
    <SignUpForm
      key={formNumber}
      preset={renewal ? { ...preset, classId: renewal.lessons?.clazzId } : preset}
      extras={buy ? [lineFor(buy)] : []}
      renewal={renewal}
      onDone={(receiptId) => void finish(receiptId)}
      onClear={startAfresh}
    />
  );
  const { studentId, classId } = preset;
  if (!studentId || !query.has('renew')) return formFor();
  return (
    <ProposedRenewal of={{ studentId, classId, chargeId: query.get('chargeId') }}>
      {formFor}
    </ProposedRenewal>
  );
}
