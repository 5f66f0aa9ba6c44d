import type { ReactNode } from 'react';
import { bookingStates, leave } from '@shared/teaching';
import { BookingEntry, bookings, oneToOne } from '@shared/desk';
import { useCommand } from '@kit/api';
import { ActionLink, DialogLink, TickBox } from '@kit/controls';
import { Note } from '@kit/display';
import { Field, FormDialog } from '@kit/form';
import type { Column } from '@kit/list';
import { studentLinkColumn } from '@features/students';
import { ClassLink, LeaveDialog } from '@features/teaching';
import { MoveDialog } from './OneToOneDialog';
import { describeBooked, PaymentText, timeOf } from './parts';

const stateColours = {
  booked: 'processing',
  onLeave: 'warning',
  leave: 'warning',
  absent: 'error',
};

export const bookingColumns = {
  student: studentLinkColumn<BookingEntry>(84),
  time: { field: 'startDateTime', title: '上课时间', width: 216, sortable: true, render: timeOf },
  what: {
    field: 'clazzName',
    title: '班级或课程',
    width: 140,
    render: (row) =>
      row.isOneToOne ? row.courseName : <ClassLink id={row.clazzId} className={row.clazzName} />,
  },
  teacher: { field: 'teacherName', title: '任课教师', width: 78, minor: true },
  room: { field: 'classroomName', title: '教室', width: 84, minor: true },
  state: { field: 'state', title: '状态', width: 72, known: bookingStates, colours: stateColours },
  payment: {
    field: 'payment',
    title: '将扣',
    width: 200,
    wraps: true,
    render: ({ payment }) => payment && <PaymentText {...payment} />,
  },
  balances: {
    field: 'balances',
    title: '余量',
    width: 140,
    minor: true,
    wraps: true,
    render: ({ balances }) => balances.map(describeBooked).join('；'),
  },
} satisfies Record<string, Column<BookingEntry>>;

export const bookingActions = {
  width: 128,
  render: (booked: BookingEntry): ReactNode => <Actions booked={booked} />,
};

function Actions({ booked }: { booked: BookingEntry }): ReactNode {
  const { id, state, isOneToOne, studentId, studentName, clazzId, clazzName } = booked;
  const cancel = useCommand(bookings.cancel);
  if (state !== 'booked' && state !== 'onLeave') return null;
  const subject = `${studentName} ${timeOf(booked)}`;
  if (!isOneToOne)
    return (
      <ActionLink
        danger
        access={bookings.add.access}
        confirm={{ question: '确定取消这节约课吗?', subject }}
        onClick={() => cancel({ id })}
      >
        取消
      </ActionLink>
    );

  const place = {
    target: { id: clazzId, className: clazzName },
    student: { id: studentId, name: studentName },
  };
  return (
    <>
      <DialogLink access={oneToOne.move.access} dialog={<MoveDialog booked={booked} />}>
        调课
      </DialogLink>
      {state === 'booked' && (
        <DialogLink
          access={leave.add.access}
          dialog={(close) => <LeaveDialog {...place} lesson={booked} onClose={close} />}
        >
          请假
        </DialogLink>
      )}
      <DialogLink
        danger
        access={oneToOne.add.access}
        dialog={<CancelDialog id={id} subject={subject} />}
      >
        取消
      </DialogLink>
    </>
  );
}

function CancelDialog({ id, subject }: Record<'id' | 'subject', string>): ReactNode {
  return (
    <FormDialog
      title="取消一对一"
      width={460}
      isFinal
      guardsInput={false}
      submitText="不上了"
      endpoint={bookings.cancel}
      initialValues={{ id }}
    >
      <Note title={`${subject}。取消后不扣课时，教师和教室都会空出来。`} />
      <Field name="withRest">
        <TickBox>以后每周的这节课一起取消</TickBox>
      </Field>
    </FormDialog>
  );
}
