import { Segmented } from 'antd';
import { useState, type ReactNode } from 'react';
import { Student } from '@shared/students';
import { Class } from '@shared/teaching';
import { BookingEntry, bookings, bookingScopes, oneToOne } from '@shared/desk';
import { DialogButton, textOptions } from '@kit/controls';
import { ListTable, useList, type Column } from '@kit/list';
import { isFinished } from '@features/teaching';
import { BookDialog } from './BookDialog';
import { bookingActions, bookingColumns } from './BookingTable';
import { OneToOneDialog } from './OneToOneDialog';
import { Balances } from './parts';
import { WalkInButton } from './walk-in';

const { student: who, time, what, teacher, room, state, payment, balances } = bookingColumns;

interface TabProps {
  of: { studentId: string } | { classId: string };
  columns: Column<BookingEntry>[];
  note?: ReactNode;
  children?: ReactNode;
}

function Tab({ of, columns, note, children }: TabProps): ReactNode {
  const [scope, setScope] = useState<keyof typeof bookingScopes>('coming');
  const list = useList(bookings.list, { ...of, scope });
  return (
    <>
      <div className="toolbar">
        <Segmented
          options={textOptions(bookingScopes)}
          value={scope}
          onChange={(value) => {
            setScope(value as typeof scope);
            list.setPaging({ pageNo: 1 });
          }}
        />
        <div className="toolbar-actions">{children}</div>
      </div>
      {note && <div style={{ marginBottom: 8 }}>{note}</div>}
      <ListTable
        list={list}
        columns={columns}
        actions={scope === 'coming' ? bookingActions : undefined}
        whenEmpty={`没有${bookingScopes[scope]}约课`}
      />
    </>
  );
}

export function StudentBookings({ student }: { student: Student }): ReactNode {
  const studentId = student.id;
  return (
    <Tab
      of={{ studentId }}
      columns={[time, what, teacher, room, state, payment]}
      note={<Balances studentId={studentId} />}
    >
      {!student.archiveTime && (
        <>
          <WalkInButton studentId={studentId} />
          <DialogButton access={oneToOne.add.access} dialog={<OneToOneDialog student={student} />}>
            约一对一
          </DialogButton>
          <DialogButton access={bookings.add.access} dialog={<BookDialog student={student} />}>
            约班课
          </DialogButton>
        </>
      )}
    </Tab>
  );
}

export function ClassBookings({ target }: { target: Class }): ReactNode {
  return (
    <Tab of={{ classId: target.id }} columns={[who, time, teacher, room, state, payment, balances]}>
      {!target.isOneToOne && !isFinished(target) && (
        <DialogButton access={bookings.add.access} dialog={<BookDialog target={target} />}>
          约课
        </DialogButton>
      )}
    </Tab>
  );
}
