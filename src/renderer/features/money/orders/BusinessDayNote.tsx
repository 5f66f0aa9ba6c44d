import type { ReactNode } from 'react';
import { dayCloses } from '@shared/money';
import { useRead } from '@kit/api';
import { Note } from '@kit/display';

/** For a form that takes or pays out money. Shows nothing until the campus has closed its day. */
export function BusinessDayNote({ schoolId }: { schoolId: string }): ReactNode {
  const reading = useRead(dayCloses.businessDay, { schoolId });
  return (
    reading.current?.isTodayClosed && (
      <Note type="warning" title={`今天已经日结，现在收退的钱记入 ${reading.current.day} 的账`} />
    )
  );
}
