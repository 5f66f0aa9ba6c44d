import { Button } from 'antd';
import { lazy, useState, type ReactNode } from 'react';
import type { InputOf } from '@shared/platform';
import { charges, type UnpaidLesson } from '@shared/money';
import { Dialog, DialogLink } from '@kit/controls';
import { Note } from '@kit/display';
import { ListTable, useList, type Column } from '@kit/list';
import { SignUpButton, studentLinkColumn } from '@features/students';
import { classLinkColumn } from '@features/teaching';

const PayUnpaidDialog = lazy(() => import('./PayUnpaidDialog'));

const columns: Column<UnpaidLesson>[] = [
  studentLinkColumn(),
  classLinkColumn(180),
  { field: 'number', title: '课节', width: 80, render: ({ number }) => `第${number}课` },
  { field: 'lessonDate', title: '上课日期', width: 110, sortable: true },
];

function Actions(lesson: UnpaidLesson): ReactNode {
  return (
    <>
      <SignUpButton type="link" preset={{ studentId: lesson.studentId, clazzId: lesson.classId }}>
        续费
      </SignUpButton>
      <DialogLink
        access={charges.payUnpaidLessons.access}
        dialog={<PayUnpaidDialog lesson={lesson} />}
      >
        只补已上的课
      </DialogLink>
    </>
  );
}

/** Shows nothing while every lesson that was attended is paid for. */
export function UnpaidLessons({ of }: { of: InputOf<typeof charges.unpaidLessons> }): ReactNode {
  const list = useList(charges.unpaidLessons, of);
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      {list.total > 0 && (
        <Note
          type="warning"
          title={`有 ${list.total} 节课已经上过、还没有缴费。在该班再缴费时会先抵这些课`}
          action={
            <Button size="small" onClick={() => setIsOpen(true)}>
              查看
            </Button>
          }
        />
      )}
      {isOpen && (
        <Dialog title="未缴费课节" onClose={() => setIsOpen(false)}>
          <ListTable
            list={list}
            columns={columns}
            actions={{ width: 150, render: (row) => <Actions {...row} /> }}
            whenEmpty="都已缴费"
          />
        </Dialog>
      )}
    </>
  );
}
