import type { ReactNode } from 'react';
import { oneToOne } from '@shared/desk';
import { DialogButton } from '@kit/controls';
import { BookingPage } from './BookingPage';
import { OneToOneDialog } from './OneToOneDialog';

export default function OneToOneList(): ReactNode {
  return (
    <BookingPage isOneToOne={1} whenEmpty="还没有约一对一。学员买了课时包就可以约，不用开班">
      <DialogButton type="primary" access={oneToOne.add.access} dialog={<OneToOneDialog />}>
        约一对一
      </DialogButton>
    </BookingPage>
  );
}
