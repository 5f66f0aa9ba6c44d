import type { ReactNode } from 'react';
import { timestampOf } from '@shared/platform';
import { feedback } from '@base/feedback';
import { useNow } from '@kit/hooks';
import { PrintDialog } from '@kit/print';
import { slipDocument } from './slip-document';

/** The preview of a sample, on which the printer can be tried. */
export default function SlipSettings(): ReactNode {
  const sample = slipDocument({
    name: '样张',
    clazzName: '示例班',
    classroomName: '101 教室',
    beginTime: '09:00',
    arriveTime: timestampOf(useNow()),
    left: ['示例班 剩 8 节'],
  });
  return (
    <PrintDialog
      title="设置签到小票"
      document={sample}
      onPrinted={() => feedback.success('样张已送往打印机')}
    />
  );
}
