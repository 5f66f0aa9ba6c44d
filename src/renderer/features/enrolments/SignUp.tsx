import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import ReceiptDialog from '../receipts/ReceiptDialog';
import { SignUpForm, type Preset } from './SignUpForm';

export default function SignUp(): ReactNode {
  const [query] = useSearchParams();
  const classId = query.get('clazzId') ?? undefined;
  const studentId = query.get('studentId') ?? undefined;
  const [round, setRound] = useState<{ number: number; preset: Preset }>({
    number: 0,
    preset: { studentId, classId },
  });
  const [receiptId, setReceiptId] = useState<string | null>(null);

  // A new form has a new request id. The student is not carried over, lest they be charged twice.
  function startAfresh(): void {
    setReceiptId(null);
    setRound(({ number }) => ({ number: number + 1, preset: { classId } }));
  }

  function onDone(issued: string | null): void {
    startAfresh();
    setReceiptId(issued);
  }

  return (
    <>
      <SignUpForm key={round.number} preset={round.preset} onDone={onDone} onClear={startAfresh} />
      {receiptId && <ReceiptDialog id={receiptId} onClose={startAfresh} />}
    </>
  );
}
