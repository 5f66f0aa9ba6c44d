import { PlusOutlined } from '@ant-design/icons';
import { Tag, Typography } from 'antd';
import { useState, type ReactNode } from 'react';
import type { Class } from '@shared/contract/classes';
import { enrolments, type RosterEntry } from '@shared/contract/enrolments';
import { formatYuan } from '@shared/rules/money';
import { ActionButton } from '../../kit/ActionButton';
import { useRead } from '../../kit/api/use-read';
import { DataTable, pager, type Column } from '../../kit/list/DataTable';
import { useCan } from '../../kit/use-can';
import { freePlacesOf, isFinished } from '../classes/parts';
import { studentColumns } from '../students/parts';
import { SignUpButton } from './SignUpButton';
import { StudentPicker } from './StudentPicker';

const columns: Column<RosterEntry>[] = [
  studentColumns.name,
  studentColumns.no,
  studentColumns.phone,
  studentColumns.publicSchool,
  studentColumns.grade,
  { field: 'isWx', title: '绑定微信', width: 80, render: ({ isWx }) => (isWx ? '是' : '否') },
  {
    field: 'enrolTime',
    title: '报名日期',
    width: 100,
    render: ({ enrolTime }) => enrolTime.slice(0, 10),
  },
];

function feesOf({ fees }: RosterEntry): ReactNode {
  if (!fees?.lessonNumber) return <Tag color="warning">未缴费</Tag>;
  if (fees.arrearsAmount > 0) return <Tag color="error">欠费 {formatYuan(fees.arrearsAmount)}</Tag>;
  return `已缴 ${fees.lessonNumber} 节`;
}

export function Roster({ target }: { target: Class }): ReactNode {
  const { data: rows = [], ...reading } = useRead(enrolments.roster, { classId: target.id });
  const [isPicking, setIsPicking] = useState(false);
  const canSeeFees = useCan('student:charge');
  const canCharge = useCan('charge:add') && !isFinished(target);
  const freePlaces = freePlacesOf(target);

  const renderActions = ({ id, fees }: RosterEntry): ReactNode => (
    <SignUpButton type="link" preset={{ studentId: id, clazzId: target.id }}>
      {fees?.lessonNumber ? '续费' : '缴费'}
    </SignUpButton>
  );

  return (
    <>
      <div className="toolbar">
        <Typography.Text>
          已报 {target.studentNumber} 人，
          {freePlaces > 0 ? `还有 ${freePlaces} 个名额` : '名额已满'}
        </Typography.Text>
        <div className="toolbar-actions">
          <ActionButton
            access={enrolments.signUpWithoutSeat.access}
            icon={<PlusOutlined />}
            disabled={isFinished(target) || freePlaces === 0}
            onClick={() => setIsPicking(true)}
          >
            添加学员
          </ActionButton>
        </div>
      </div>
      <DataTable
        source={{ ...reading, rows }}
        columns={[
          ...columns,
          canSeeFees && { field: 'fees', title: '缴费情况', width: 120, render: feesOf },
        ]}
        actions={canCharge ? { width: 60, render: renderActions } : undefined}
        pagination={{ ...pager, defaultPageSize: 30 }}
        whenEmpty="还没有学员。可以“报名缴费”，也可以先“添加学员”、以后再缴费"
      />
      {isPicking && <StudentPicker target={target} onClose={() => setIsPicking(false)} />}
    </>
  );
}
