import { Alert, Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { charges, type UnpaidLesson } from '@shared/contract/charges';
import type { InputOf } from '@shared/contract/endpoint';
import { Dialog } from '../../kit/Dialog';
import type { Column } from '../../kit/list/DataTable';
import { ListTable } from '../../kit/list/ListTable';
import { useList } from '../../kit/list/use-list';
import { ClassLink } from '../classes/parts';
import { SignUpButton } from '../enrolments/SignUpButton';
import { StudentLink } from '../students/parts';

const columns: Column<UnpaidLesson>[] = [
  {
    field: 'studentName',
    title: '学员',
    width: 100,
    render: (row) => <StudentLink id={row.studentId} name={row.studentName} />,
  },
  {
    field: 'className',
    title: '班级',
    width: 180,
    render: (row) => <ClassLink id={row.classId} className={row.className} />,
  },
  { field: 'number', title: '课节', width: 80, render: ({ number }) => `第${number}课` },
  { field: 'lessonDate', title: '上课日期', width: 110, sortable: true },
];

const payFor = ({ studentId, classId }: UnpaidLesson): ReactNode => (
  <SignUpButton type="link" preset={{ studentId, clazzId: classId }}>
    缴费
  </SignUpButton>
);

/** Shows nothing while every lesson that was attended is paid for. */
export function UnpaidLessons({ of }: { of: InputOf<typeof charges.unpaidLessons> }): ReactNode {
  const list = useList(charges.unpaidLessons, of);
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      {list.total > 0 && (
        <Alert
          showIcon
          type="warning"
          style={{ marginBottom: 12 }}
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
            actions={{ width: 60, render: payFor }}
            whenEmpty="都已缴费"
          />
        </Dialog>
      )}
    </>
  );
}
