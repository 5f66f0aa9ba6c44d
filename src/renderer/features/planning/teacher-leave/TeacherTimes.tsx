import { Card, Checkbox, Segmented, Tag } from 'antd';
import { useState, type ReactNode } from 'react';
import { describeLeave, teacherLeave, type TeacherLeave } from '@shared/planning';
import { useSession } from '@base/login/session';
import { useCommand } from '@kit/api';
import { ActionLink, CampusSwitch, DialogButton, DialogLink } from '@kit/controls';
import { ListTable, useList, type Column } from '@kit/list';
import { TeacherHoursList } from '../hours/TeacherHoursList';
import { LeaveLessons } from './LeaveLessons';
import { NewLeaveDialog } from './NewLeaveDialog';

const columns: Column<TeacherLeave>[] = [
  { field: 'teacherName', title: '教师', width: 110 },
  { field: 'startDate', title: '请假时间', width: 290, sortable: true, render: describeLeave },
  { field: 'reason', title: '事由', width: 170 },
  {
    field: 'openCount',
    title: '还没人代的课',
    width: 120,
    render: ({ openCount }) => (openCount > 0 ? <Tag color="error">{openCount} 节</Tag> : '没有'),
  },
];

function LeaveList({
  schoolId,
  withPast,
}: {
  schoolId: string | undefined;
  withPast: boolean;
}): ReactNode {
  const list = useList(teacherLeave.list, { schoolId, withPast });
  const withdraw = useCommand(teacherLeave.withdraw);
  const actionsOf = (leave: TeacherLeave): ReactNode => (
    <>
      <DialogLink dialog={<LeaveLessons leave={leave} />}>课与代课</DialogLink>
      <ActionLink
        danger
        access={teacherLeave.withdraw.access}
        confirm={{
          question: '撤销这次请假吗?',
          subject: `${leave.teacherName} ${describeLeave(leave)}。已顺延的课不会移回。`,
        }}
        onClick={() => withdraw({ id: leave.id })}
      >
        撤销
      </ActionLink>
    </>
  );
  return (
    <ListTable
      list={list}
      columns={columns}
      actions={{ width: 140, render: actionsOf }}
      whenEmpty="没有请假"
    />
  );
}

export default function TeacherTimes(): ReactNode {
  const [schoolId, setSchoolId] = useState(useSession().campusId ?? undefined);
  const [view, setView] = useState('请假');
  const [withPast, setWithPast] = useState(false);
  const isLeave = view === '请假';
  return (
    <Card size="small">
      <div className="toolbar">
        <Segmented value={view} options={['请假', '可上课时间']} onChange={setView} />
        <CampusSwitch allowClear placeholder="全部校区" value={schoolId} onChange={setSchoolId} />
        {isLeave && (
          <Checkbox checked={withPast} onChange={({ target }) => setWithPast(target.checked)}>
            含已结束的
          </Checkbox>
        )}
        <div className="toolbar-actions">
          <DialogButton
            type="primary"
            access={teacherLeave.add.access}
            dialog={<NewLeaveDialog schoolId={schoolId} />}
          >
            登记请假
          </DialogButton>
        </div>
      </div>
      {isLeave ? (
        <LeaveList schoolId={schoolId} withPast={withPast} />
      ) : (
        <TeacherHoursList schoolId={schoolId} />
      )}
    </Card>
  );
}
