import type { ReactNode } from 'react';
import type { Class } from '@shared/teaching';
import { DialogLink } from '@kit/controls';
import { LeaveDialog } from '@features/teaching';
import { ChangeDialog } from './ChangeDialog';
import { QuitDialog, type MoveProps } from './QuitDialog';

interface Props {
  target: Class;
  student: MoveProps['student'];
}

/** What a family asks about its place in a class, on the class's page and the student's alike. */
export function PlaceButtons({ target, student }: Props): ReactNode {
  return (
    <>
      <DialogLink
        access="clazz:studentLeave"
        dialog={(close) => <LeaveDialog target={target} student={student} onClose={close} />}
      >
        请假
      </DialogLink>
      <DialogLink access="clazz:change" dialog={<ChangeDialog from={target} student={student} />}>
        转班
      </DialogLink>
      <DialogLink
        danger
        access="clazz:quit"
        dialog={<QuitDialog from={target} student={student} />}
      >
        退班
      </DialogLink>
    </>
  );
}
