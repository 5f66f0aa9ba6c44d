import type { ReactNode } from 'react';
import type { Class } from '@shared/teaching';
import { ActionLink } from '@kit/controls/ActionButton';
import { useOverlay } from '@kit/display/Overlays';
import { LeaveDialog } from '@features/teaching';
import { ChangeDialog } from '../class-moves/ChangeDialog';
import { QuitDialog, type MoveProps } from '../class-moves/QuitDialog';

interface Props {
  target: Class;
  student: MoveProps['student'];
}

/** What a family asks about its place in a class, on the class's page and the student's alike. */
export function PlaceButtons({ target, student }: Props): ReactNode {
  const open = useOverlay();
  const askLeave = (): void =>
    open((close) => <LeaveDialog target={target} student={student} onClose={close} />);
  const change = (): void =>
    open((close) => <ChangeDialog from={target} student={student} onClose={close} />);
  const quit = (): void =>
    open((close) => <QuitDialog from={target} student={student} onClose={close} />);
  return (
    <>
      <ActionLink access="clazz:studentLeave" onClick={askLeave}>
        请假
      </ActionLink>
      <ActionLink access="clazz:change" onClick={change}>
        转班
      </ActionLink>
      <ActionLink danger access="clazz:quit" onClick={quit}>
        退班
      </ActionLink>
    </>
  );
}
