import type { ReactNode } from 'react';
import { bookings } from '@shared/desk';
import { DialogButton } from '@kit/controls';
import { BookDialog } from './BookDialog';
import { BookingPage } from './BookingPage';
import { WalkInButton } from './walk-in';

export default function BookingList(): ReactNode {
  return (
    <BookingPage
      isOneToOne={0}
      whenEmpty="还没有约课。有课时包或时段卡的学员，不进班也可以约单节课"
    >
      <WalkInButton />
      <DialogButton type="primary" access={bookings.add.access} dialog={<BookDialog />}>
        约课
      </DialogButton>
    </BookingPage>
  );
}
