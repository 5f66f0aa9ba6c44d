import { PlusOutlined } from '@ant-design/icons';
import { Tag, Typography } from 'antd';
import { useState, type ReactNode } from 'react';
import { formatYuan } from '@shared/platform';
import { waiting, type Class } from '@shared/teaching';
import { classMoves, enrolments, type RosterEntry } from '@shared/desk';
import { notices } from '@shared/notices';
import { useRead } from '@kit/api';
import { ActionLink, DialogButton, useCan } from '@kit/controls';
import { DataTable, dayColumn, minor, useOwnPaging, type Column } from '@kit/list';
import { SignUpButton, studentColumns, StudentLink } from '@features/students';
import {
  ChangeSeatDialog,
  describeHeld,
  freePlacesOf,
  isFinished,
  SeatChartButton,
  SuspensionButton,
  SuspensionTag,
} from '@features/teaching';
import { describeUsable, PayClassArrearsButton } from '@features/money';
import { CarryAllDialog, PlaceButtons, StudentPicker } from '@features/desk';
import { NoticeButton } from '@features/notices';

const who: Column<RosterEntry>[] = [
  {
    ...studentColumns.name,
    width: 124,
    render: (row) => (
      <>
        <StudentLink {...row} /> <SuspensionTag suspension={row.suspension} />
      </>
    ),
  },
  studentColumns.no,
  studentColumns.phone,
];

const publicSchool: Column<RosterEntry> = { ...studentColumns.publicSchool, width: 110 };

const wechat: Column<RosterEntry> = {
  field: 'isWx',
  title: '绑定微信',
  width: 74,
  render: ({ isWx }) => (isWx ? '是' : '否'),
};

function feesOf({ fees }: RosterEntry): ReactNode {
  if (fees?.unpaidLessonNumber) return <Tag color="error">欠 {fees.unpaidLessonNumber} 节课费</Tag>;
  const [pack] = (fees?.packs ?? []).toSorted(
    (a, b) => Number(Boolean(a.whyNot)) - Number(Boolean(b.whyNot)),
  );
  if (pack && !fees?.residueLessonNumber && !fees?.arrearsAmount)
    return (
      <Typography.Text type={pack.whyNot ? 'danger' : undefined}>
        {describeUsable(pack)}
      </Typography.Text>
    );
  if (!fees?.lessonNumber) return <Tag color="warning">未缴费</Tag>;
  if (fees.arrearsAmount > 0) return <Tag color="error">欠费 {formatYuan(fees.arrearsAmount)}</Tag>;
  return `剩 ${fees.residueLessonNumber} / ${fees.lessonNumber} 节`;
}

function ClassButtons({ target }: { target: Class }): ReactNode {
  const notice = { input: { classId: target.id }, disabled: target.studentNumber === 0 };
  const everyone = `全班 ${target.studentNumber} 位家长（停课的除外）`;
  return (
    <div className="toolbar-actions">
      <SeatChartButton target={target} />
      <NoticeButton
        {...notice}
        endpoint={notices.classBegin}
        subject={`把开班的时间和地点告诉${everyone}。`}
      >
        开班通知
      </NoticeButton>
      <NoticeButton
        {...notice}
        endpoint={notices.classChange}
        subject={`告诉${everyone}：安排有调整，以及下一节课的时间和地点。`}
      >
        调课通知
      </NoticeButton>
      <DialogButton
        access={enrolments.signUpWithoutSeat.access}
        icon={<PlusOutlined />}
        disabled={freePlacesOf(target) === 0}
        dialog={(close) => <StudentPicker target={target} onClose={close} />}
      >
        添加学员
      </DialogButton>
    </div>
  );
}

export function Roster({ target }: { target: Class }): ReactNode {
  const classId = target.id;
  const { data: rows = [], ...reading } = useRead(enrolments.roster, { classId });
  const paging = useOwnPaging('roster', 30);
  const [seating, setSeating] = useState<RosterEntry>();
  const canSeeFees = useCan('student:charge');
  const [canEnrol, isOpen] = [useCan(waiting.list.access), !isFinished(target)];
  const canAct = useCan([
    'charge:add',
    'student:suspend',
    notices.classBeginToStudent.access,
    'clazz:handleChangeSeat',
    'clazz:studentLeave',
    'clazz:change',
    'clazz:quit',
  ]);
  const { data: waiters = [] } = useRead(waiting.list, canEnrol && isOpen ? { classId } : null);
  const freePlaces = freePlacesOf(target);
  const hasSeats = target.seatTemplateId !== null;

  const renderActions = (student: RosterEntry): ReactNode => (
    <>
      {student.fees?.arrearsAmount ? (
        <PayClassArrearsButton studentId={student.id} classId={classId} />
      ) : (
        <SignUpButton type="link" preset={{ studentId: student.id, clazzId: classId }}>
          {student.fees?.lessonNumber ? '续费' : '缴费'}
        </SignUpButton>
      )}
      <SuspensionButton
        place={{
          studentId: student.id,
          studentName: student.name,
          classId,
          className: target.className,
        }}
        suspension={student.suspension}
      />
      {hasSeats && (
        <ActionLink access="clazz:handleChangeSeat" onClick={() => setSeating(student)}>
          {student.seatName ? '换座' : '选座'}
        </ActionLink>
      )}
      <PlaceButtons target={target} student={student} />
      <NoticeButton
        type="link"
        endpoint={notices.classBeginToStudent}
        input={{ classId, studentId: student.id }}
        subject={`把开班的时间和地点告诉${student.name}的家长。`}
      >
        开班通知
      </NoticeButton>
    </>
  );

  return (
    <>
      <div className="toolbar">
        <Typography.Text>
          已报 {target.studentNumber} 人，
          {freePlaces > 0 ? `还有 ${freePlaces} 个名额${describeHeld(target)}` : '名额已满'}
        </Typography.Text>
        {waiters[0] && (
          <Tag color={freePlaces > 0 ? 'warning' : undefined}>
            {waiters.length} 人候补，排在最前的是{waiters[0].studentName}
          </Tag>
        )}
        <DialogButton access={classMoves.carryAll.access} dialog={<CarryAllDialog from={target} />}>
          整班结转
        </DialogButton>
        {isOpen && <ClassButtons target={target} />}
      </div>
      <DataTable
        source={{ ...reading, rows }}
        columns={[
          ...who,
          hasSeats && { field: 'seatName', title: '座位', width: 70 },
          canSeeFees && {
            field: 'fees',
            title: '缴费情况',
            width: 120,
            wraps: true,
            render: feesOf,
          },
          minor(studentColumns.grade),
          minor(wechat),
          minor(publicSchool),
          minor(dayColumn<RosterEntry>('enrolTime', '报名日期')),
        ]}
        actions={
          canAct && isOpen ? { width: hasSeats ? 314 : 274, render: renderActions } : undefined
        }
        {...paging}
        whenEmpty="还没有学员。可以“报名缴费”，也可以先“添加学员”、以后再缴费"
      />
      {seating && (
        <ChangeSeatDialog target={target} student={seating} onClose={() => setSeating(undefined)} />
      )}
    </>
  );
}
