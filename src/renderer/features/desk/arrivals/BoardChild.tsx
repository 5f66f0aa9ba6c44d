// One child on the board: a name among many, or a line with all that the desk can do.
import { Flex, Popover, Space, Tag, Typography } from 'antd';
import { memo, useState, type ReactNode } from 'react';
import { presences, type BoardLesson, type Presence, type TrialVisitor } from '@shared/desk';
import { useCommand } from '@kit/api';
import { ActionLink, DialogLink } from '@kit/controls';
import { StudentLink } from '@features/students';
import { LeadLink } from '../leads/parts';
import { CallDialog, DepartureLink, DoorNoteLink } from './dialogs';
import { callsFor, type Whose } from './whose';

export type Child = BoardLesson['children'][number] | TrialVisitor;

interface Props {
  lessonId: string;
  child: Child;
}

const COLOURS: Record<Presence, string | undefined> = {
  expected: undefined,
  missing: 'error',
  here: 'success',
  gone: 'blue',
  leave: 'warning',
};

const clockOf = (time: string | null): string => time?.slice(11, 16) ?? '';

export const Name = memo(function Name({ lessonId, child }: Props): ReactNode {
  const { name, presence, careNote } = child;
  const [isOpen, setIsOpen] = useState(false);
  const label = 'trialId' in child ? `${name}（试听）` : name;
  return (
    <Popover
      trigger="click"
      open={isOpen}
      onOpenChange={setIsOpen}
      zIndex={900}
      content={<Line lessonId={lessonId} child={child} />}
    >
      <button type="button" aria-label={`${label} ${presences[presence]}`}>
        <Tag color={COLOURS[presence]}>
          {presence === 'here' && '✓ '}
          {label}
          {presence !== 'here' && presence !== 'expected' && ` ${presences[presence]}`}
          {careNote && ' ⚠'}
        </Tag>
      </button>
    </Popover>
  );
});

export const Line = memo(function Line({ lessonId, child }: Props): ReactNode {
  const { name, presence, phone, careNote, callNote, arriveTime, departTime, collector } = child;
  const isTrial = 'trialId' in child;
  const whose: Whose = isTrial
    ? { trialId: child.trialId }
    : { id: lessonId, studentId: child.studentId };
  const calls = callsFor(whose);
  const [add, undo] = [useCommand(calls.add), useCommand(calls.undo)];
  const facts = [
    isTrial && '试听',
    arriveTime && `${clockOf(arriveTime)} 到校`,
    departTime && `${clockOf(departTime)} 离校：${collector}`,
    callNote,
  ];
  return (
    <Flex align="baseline" gap={12}>
      {isTrial ? (
        <LeadLink id={child.leadId} name={name} />
      ) : (
        <StudentLink id={child.studentId} name={name} />
      )}
      <span className="number">{phone}</span>
      <span style={{ flex: 1 }}>
        <Typography.Text type="danger">{careNote}</Typography.Text>{' '}
        {facts.filter(Boolean).join('，')}
      </span>
      <Space size={0}>
        <DepartureLink {...child} whose={whose} />
        {presence === 'here' && arriveTime && (
          <ActionLink
            size="small"
            confirm={{ question: '撤销这次签到？', subject: name }}
            onClick={() => undo(whose)}
          >
            撤销签到
          </ActionLink>
        )}
        {presence === 'missing' && (
          <DialogLink size="small" dialog={<CallDialog {...child} whose={whose} />}>
            记下联系结果
          </DialogLink>
        )}
        {presence !== 'here' && presence !== 'gone' && (
          <ActionLink size="small" onClick={() => add(whose)}>
            签到
          </ActionLink>
        )}
        {!isTrial && <DoorNoteLink studentId={child.studentId} name={name} />}
      </Space>
    </Flex>
  );
});
