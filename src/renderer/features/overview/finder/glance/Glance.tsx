import { Typography } from 'antd';
import type { ReactNode } from 'react';
import { describeGuardian, families } from '@shared/students';
import { comments } from '@shared/teaching';
import { checkIn } from '@shared/desk';
import { Holdings } from './Holdings';
import { Lessons, Missed } from './Lessons';
import { Part, useReadIfAllowed } from './Part';
import './glance.css';

interface Props {
  student: { id: string; name: string };
  /** Before going to another page. */
  onLeave: () => void;
}

/** What a family asks at the desk, with what the clerk does next beside each answer. */
export default function Glance({ student, onLeave }: Props): ReactNode {
  return (
    <aside className="glance" aria-label={`${student.name}的近况`}>
      <Family {...student} />
      <Holdings studentId={student.id} onLeave={onLeave} />
      <Lessons student={student} />
      <Missed studentId={student.id} />
      <Notes {...student} />
    </aside>
  );
}

function Family({ id: studentId }: Props['student']): ReactNode {
  const home = useReadIfAllowed(families.ofStudent, { studentId });
  const siblings = home?.children.filter(({ id }) => id !== studentId) ?? [];
  return (
    <Part title="家庭">
      {home?.guardians.map((one) => (
        <p key={one.id}>
          {describeGuardian(one)} {one.phone}
        </p>
      ))}
      {siblings.length > 0 && <p>兄弟姐妹：{siblings.map(({ name }) => name).join('、')}</p>}
    </Part>
  );
}

function Notes({ id: studentId }: Props['student']): ReactNode {
  const home = useReadIfAllowed(families.ofStudent, { studentId });
  const remark = home?.children.find(({ id }) => id === studentId)?.remark;
  const careNote = useReadIfAllowed(checkIn.doorNote, { studentId })?.careNote;
  const comment = useReadIfAllowed(comments.list, { studentId, pageSize: 1 })?.records[0];
  return (
    <Part title="备注">
      {careNote && (
        <p>
          <Typography.Text strong type="danger">
            {careNote}
          </Typography.Text>
        </p>
      )}
      {remark && <p>{remark}</p>}
      {comment && (
        <p>
          {comment.teacherName}：{comment.remark}
        </p>
      )}
    </Part>
  );
}
