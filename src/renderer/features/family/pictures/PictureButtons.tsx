import { Flex } from 'antd';
import type { ReactNode } from 'react';
import { familyPictures } from '@shared/family';
import { DialogButton } from '@kit/controls';
import { StatementDialog, TimetableDialog } from './PictureDialogs';

export function PictureButtons({ studentId }: { studentId: string }): ReactNode {
  return (
    <Flex gap={8}>
      <DialogButton
        size="small"
        access={familyPictures.statement.access}
        dialog={() => <StatementDialog studentId={studentId} />}
      >
        对账单图片
      </DialogButton>
      <DialogButton
        size="small"
        access={familyPictures.timetable.access}
        dialog={() => <TimetableDialog studentId={studentId} />}
      >
        课表图片
      </DialogButton>
    </Flex>
  );
}
