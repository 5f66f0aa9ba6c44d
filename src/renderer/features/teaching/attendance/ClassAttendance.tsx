import { PrinterOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { comments, type AttendanceRow, type Class } from '@shared/teaching';
import { DialogLink, useCan } from '@kit/controls';
import { Hint } from '@kit/display';
import { heightInDetailPage, type Column } from '@kit/list';
import { PrintButton } from '@kit/print';
import { StudentLink } from '@features/students';
import { CommentsDialog } from '../comments/CommentsDialog';
import { AttendanceTable, useAttendance } from './AttendanceTable';
import { registerDocument } from './register-document';

const MIN_WIDTH_PX = 1520;

const nameColumn: Column<AttendanceRow> = {
  field: 'studentName',
  title: '学员',
  width: 120,
  render: ({ id, studentName, hasLeft, isBookedOnly }) => (
    <>
      <StudentLink id={id} name={studentName} />
      {hasLeft && <Hint> 已离班</Hint>}
      {isBookedOnly && <Hint> 约课</Hint>}
    </>
  ),
};

export function ClassAttendance({ target }: { target: Class }): ReactNode {
  const source = useAttendance(target.id);
  const canComment = useCan(comments.add.access);

  const commentOn = ({ id, studentName: name }: AttendanceRow): ReactNode => (
    <DialogLink dialog={(close) => <CommentsDialog student={{ id, name }} onClose={close} />}>
      评价
    </DialogLink>
  );

  return (
    <>
      <div className="toolbar">
        <Hint>“—”表示当时不在这个班，也没约这节课；点“请假”可以看详情</Hint>
        <div className="toolbar-actions">
          <PrintButton
            icon={<PrinterOutlined />}
            heading="打印空白点名册"
            disabled={source.lessons.length === 0}
            prepare={() => registerDocument(target, source)}
          >
            打印空白点名册
          </PrintButton>
        </div>
      </div>
      <AttendanceTable
        classId={target.id}
        source={source}
        keyColumn={nameColumn}
        actions={canComment ? { width: 52, render: commentOn } : undefined}
        scrollWidth={MIN_WIDTH_PX}
        virtualHeight={heightInDetailPage()}
        whenEmpty="还没有学员，报名后这里会有考勤"
      />
    </>
  );
}
