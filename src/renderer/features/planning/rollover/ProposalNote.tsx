import { Button, Flex } from 'antd';
import type { ReactNode } from 'react';
import {
  rollovers,
  weekdaysText,
  type NextClass,
  type RolloverPlan,
  type RolloverProposal,
} from '@shared/planning';
import { useCommand } from '@kit/api';
import { ActionButton } from '@kit/controls';
import { Note } from '@kit/display';
import type { Choices } from './use-choices';

const PLACED = ['weekdays', 'beginTime', 'teacherId', 'classroomId'] as const;

/** A class that does not fit loses its time, so that it cannot be published by oversight. A pinned one keeps it. */
export function asProposed(
  rows: NextClass[],
  { placements, unplaced }: RolloverProposal,
  { teachers, rooms }: Choices,
): NextClass[] {
  return rows.map((row) => {
    const placed = placements.find(({ id }) => id === row.id);
    if (!placed) {
      const text = unplaced.find(({ id }) => id === row.id)?.reason ?? '';
      return {
        ...row,
        beginTime: row.isPinned ? row.beginTime : null,
        troubles: [{ text, isBlocking: true }],
      };
    }
    return {
      ...row,
      ...placed,
      ...(placed.weekdays !== row.weekdays && { firstDay: null, lastDay: null, lateCount: 0 }),
      teacherName: teachers.find(({ value }) => value === placed.teacherId)?.text ?? null,
      classroomName: rooms.find(({ value }) => value === placed.classroomId)?.text ?? null,
      troubles: [],
    };
  });
}

function describePlace({ weekdays, beginTime, classroomName, teacherName }: NextClass): string {
  const days = weekdays && weekdaysText(weekdays.split(',').map(Number));
  return [days, beginTime, classroomName, teacherName].filter(Boolean).join(' ') || '未定';
}

interface Props {
  plan: RolloverPlan;
  proposal: RolloverProposal;
  rows: NextClass[];
  onClose: () => void;
}

export function ProposalNote({ plan, proposal, rows, onClose }: Props): ReactNode {
  const place = useCommand(rollovers.place);
  const changed = rows.filter((row, at) =>
    PLACED.some((field) => row[field] !== plan.classes[at]?.[field]),
  );
  const { placements, unplaced, version } = proposal;
  const moved = changed.filter(({ beginTime }) => beginTime);
  const before = (id: string): NextClass | undefined => plan.classes.find((row) => row.id === id);
  const lines = [
    ...unplaced.map(({ id, reason }) => ({ id, text: `${before(id)?.name} 排不下：${reason}` })),
    ...moved.map((row) => ({
      id: row.id,
      text: `${row.name}：${describePlace(before(row.id) ?? row)} → ${describePlace(row)}`,
    })),
  ];

  async function adopt(): Promise<void> {
    const asked = changed.map(({ id, weekdays, beginTime, teacherId, classroomId }) => ({
      id,
      weekdays,
      beginTime,
      teacherId,
      classroomId,
    }));
    if (!(await place({ id: plan.id, version, placements: asked })).failure) onClose();
  }

  return (
    <Note
      type={unplaced.length > 0 ? 'warning' : 'success'}
      title={`排下了 ${placements.length} / ${rows.length} 个班，${moved.length > 0 ? `其中 ${moved.length} 个换了时间、教室或教师。方案还没有写入草稿` : '都在原来的时间和教室'}`}
      description={
        lines.length > 0 && (
          <div
            tabIndex={0}
            role="group"
            aria-label="方案的改动"
            style={{ maxHeight: 110, overflowY: 'auto' }}
          >
            {lines.map(({ id, text }) => (
              <div key={id}>{text}</div>
            ))}
          </div>
        )
      }
      action={
        <Flex gap={8}>
          <Button size="small" onClick={onClose}>
            {changed.length > 0 ? '放弃' : '知道了'}
          </Button>
          {changed.length > 0 && (
            <ActionButton size="small" type="primary" onClick={adopt}>
              采用方案
            </ActionButton>
          )}
        </Flex>
      }
    />
  );
}
