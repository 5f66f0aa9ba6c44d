// Each child whom the door has found, with what the clerk must know and can do.
import { Button, Flex, Space, Tag, Typography } from 'antd';
import type { ReactNode } from 'react';
import { presences, type Visitor } from '@shared/desk';
import { Hint } from '@kit/display';
import { StudentLink } from '@features/students';
import { LeadLink } from '../leads/parts';
import { DepartureLink, DoorNoteLink } from './dialogs';
import {
  alertsOn,
  awaitedIn,
  visitOf,
  visitOfTrial,
  type Found,
  type Trial,
  type Visit,
} from './found';

interface Desk {
  awaited: Visit[];
  onAdmit: (visit: Visit) => void;
  onUndo: (visit: Visit) => void;
}

interface LineProps {
  desk: Desk;
  visit: Visit;
  mayCollect?: string[];
  /** Under the lesson. */
  children: ReactNode;
}

function VisitLine({ desk, visit, mayCollect, children }: LineProps): ReactNode {
  const { key, beginTime, clazzName, classroomName, presence, arriveTime } = visit;
  const number = desk.awaited.findIndex((one) => one.key === key) + 1;
  return (
    <Flex justify="space-between" align="center" gap={8}>
      <span>
        {beginTime} {clazzName} {classroomName}{' '}
        {presence === 'leave' && <Tag color="warning">请过假</Tag>}
        {number === 0 && (
          <Tag color={presence === 'here' ? 'success' : 'blue'}>{presences[presence]}</Tag>
        )}
        <br />
        {children}
      </span>
      {number > 0 ? (
        <Button type="primary" onClick={() => desk.onAdmit(visit)}>
          {number < 10 && `${number} `}签到
        </Button>
      ) : (
        <Space size={0}>
          <DepartureLink {...visit} mayCollect={mayCollect} />
          {presence === 'here' && arriveTime && (
            <Button type="link" size="small" onClick={() => desk.onUndo(visit)}>
              撤销
            </Button>
          )}
        </Space>
      )}
    </Flex>
  );
}

const tailOf = (phone: string): string => phone && `尾号 ${phone.slice(-4)}`;

function Warning({ children }: { children: string }): ReactNode {
  return (
    <Typography.Text strong type="danger">
      {children}
    </Typography.Text>
  );
}

function StudentCard({ desk, visitor }: { desk: Desk; visitor: Visitor }): ReactNode {
  const { studentId, name, phone, isSibling, lessons } = visitor;
  return (
    <section className="visitor">
      <Flex justify="space-between" align="baseline" gap={8}>
        <span>
          <strong>
            <StudentLink id={studentId} name={name} />
          </strong>{' '}
          <Hint>{isSibling ? '兄弟姐妹' : tailOf(phone)}</Hint>
        </span>
        <DoorNoteLink studentId={studentId} name={name} />
      </Flex>
      {alertsOn(visitor).map((alert) => (
        <Warning key={alert}>{alert}</Warning>
      ))}
      {lessons.length === 0 && <Hint>今天没有课</Hint>}
      {lessons.map((lesson) => (
        <VisitLine key={lesson.id} desk={desk} visit={visitOf(visitor, lesson)}>
          {lesson.isGuest && <Tag>补课</Tag>}{' '}
          <Typography.Text strong type={lesson.isLow ? 'danger' : undefined}>
            {lesson.left.join('；') || '没有剩余的课时'}
          </Typography.Text>
        </VisitLine>
      ))}
    </section>
  );
}

function TrialCard({ desk, trial }: { desk: Desk; trial: Trial }): ReactNode {
  const { leadId, name, phone, careNote, ownerName, mayCollect } = trial;
  return (
    <section className="visitor">
      <span>
        <strong>
          <LeadLink id={leadId} name={name} />
        </strong>{' '}
        <Hint>{tailOf(phone)}</Hint>
      </span>
      {careNote && <Warning>{careNote}</Warning>}
      <VisitLine desk={desk} visit={visitOfTrial(trial)} mayCollect={mayCollect}>
        <strong>试听，不扣课</strong>
        {ownerName && `。负责老师：${ownerName}`}
      </VisitLine>
    </section>
  );
}

export function FoundCards({
  found,
  ...actions
}: { found: Found } & Omit<Desk, 'awaited'>): ReactNode {
  const desk = { ...actions, awaited: awaitedIn(found) };
  // Whoever has no lesson today comes last.
  const studentCards = (isDue: boolean): ReactNode =>
    found.visitors
      .filter(({ lessons }) => lessons.length > 0 === isDue)
      .map((visitor) => <StudentCard key={visitor.studentId} desk={desk} visitor={visitor} />);
  return (
    <>
      {studentCards(true)}
      {found.trials.map((trial) => (
        <TrialCard key={trial.trialId} desk={desk} trial={trial} />
      ))}
      {studentCards(false)}
      {found.hasMore && <Hint>还有更多，请多输入几个字</Hint>}
    </>
  );
}
