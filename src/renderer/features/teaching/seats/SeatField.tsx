import { Button } from 'antd';
import { useRef, useState, type ReactNode } from 'react';
import { seatName, type Class, type Seat } from '@shared/teaching';
import { SeatPicker } from './SeatPicker';

interface Props {
  target: Class;
  studentId: string | undefined;
  value?: string;
  onChange?: (seatId: string | undefined) => void;
}

/** A form's choice of seat. Nothing is held until the form is saved. */
export function SeatField({ target, studentId, value, onChange }: Props): ReactNode {
  const [isPicking, setIsPicking] = useState(false);
  const [picked, setPicked] = useState<Seat>();
  const button = useRef<HTMLButtonElement>(null);

  function close(): void {
    setIsPicking(false);
    setTimeout(() => button.current?.focus());
  }

  function pick(seat: Seat | undefined): void {
    setPicked(seat);
    onChange?.(seat?.id);
    close();
  }

  return (
    <>
      <Button ref={button} block onClick={() => setIsPicking(true)}>
        {picked && picked.id === value ? seatName(picked) : '选座（可以不选）'}
      </Button>
      {isPicking && (
        <SeatPicker
          title={`选座：${target.className}`}
          target={target}
          studentId={studentId}
          firstChoiceId={value}
          extra={value && <Button onClick={() => pick(undefined)}>不选座</Button>}
          onConfirm={pick}
          onClose={close}
        />
      )}
    </>
  );
}
