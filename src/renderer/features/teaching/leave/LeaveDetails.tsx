import { Button, Empty, Flex } from 'antd';
import { useState, type ReactNode } from 'react';
import { absenceStates, leave, type Absence } from '@shared/teaching';
import { useRead } from '@kit/api';
import { Dialog } from '@kit/controls';
import { Loaded } from '@kit/display';
import { DetailList, type Detail } from '@kit/page';
import { lessonNameOf } from '../classes/lesson-names';

interface Props {
  classId: string;
  student: { id: string; name: string };
  /** The lesson whose leave is shown first. */
  firstNumber: number;
  onClose: () => void;
}

export function LeaveDetails({ classId, student, firstNumber, onClose }: Props): ReactNode {
  const reading = useRead(leave.ofStudent, { classId, studentId: student.id });
  const [number, setNumber] = useState(firstNumber);

  function pagesOf(all: Absence[]): ReactNode {
    const at = all.findIndex((absence) => absence.number === number);
    const shown = all[at];
    if (!shown) return <Empty description="这条请假已经取消" />;
    const turnTo = (other: Absence | undefined, label: string): ReactNode => (
      <Button disabled={!other} onClick={() => other && setNumber(other.number)}>
        {label}
      </Button>
    );
    const details: Detail[] = [
      ['请假日期', shown.leaveDate],
      ['请假课节', lessonNameOf(shown.number, shown.lessonName)],
      ['请假原因', shown.reason ?? '未填写'],
      ['补课', absenceStates[shown.state]],
    ];
    return (
      <div className="stack">
        <DetailList isStacked details={details} />
        <Flex justify="space-between" align="center">
          {turnTo(all[at - 1], '上一条')}
          {`${at + 1} / ${all.length}`}
          {turnTo(all[at + 1], '下一条')}
        </Flex>
      </div>
    );
  }

  return (
    <Dialog title={`请假详情：${student.name}`} width={480} onClose={onClose}>
      <Loaded reading={reading}>{pagesOf}</Loaded>
    </Dialog>
  );
}
