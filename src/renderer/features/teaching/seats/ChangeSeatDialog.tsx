import type { ReactNode } from 'react';
import { seats, type Class } from '@shared/teaching';
import { useCommand, type Answer } from '@kit/api';
import { ActionButton } from '@kit/controls';
import { SeatPicker } from './SeatPicker';

interface Props {
  target: Class;
  student: { id: string; name: string; seatName?: string | null };
  onClose: () => void;
}

/** For a student who is in the class. If another desk gets the seat first, it stays open on a fresh map. */
export function ChangeSeatDialog({ target, student, onClose }: Props): ReactNode {
  const [choose, release] = [useCommand(seats.choose), useCommand(seats.release)];
  const place = { classId: target.id, studentId: student.id };
  const closeIfDone = ({ failure }: Answer<null>): unknown => failure ?? onClose();
  return (
    <SeatPicker
      title={`${student.name}在“${target.className}”的座位`}
      target={target}
      studentId={student.id}
      extra={
        student.seatName && (
          <ActionButton onClick={() => release(place).then(closeIfDone)}>空出座位</ActionButton>
        )
      }
      onConfirm={({ id: seatId }) => choose({ ...place, seatId }).then(closeIfDone)}
      onClose={onClose}
    />
  );
}
