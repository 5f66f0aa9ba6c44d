import { Alert } from 'antd';
import { useMemo, type ReactNode } from 'react';
import { addDays } from '@shared/platform';
import type { OpenClass, Outlook } from '@shared/planning';
import { PlanBoard, type PlanBlock } from '../board/PlanBoard';
import { movedTo, type Draft, type DraftTime } from './draft';

type Block = PlanBlock & { clazzId: string };

interface Props {
  draft: Draft;
  onChange: (draft: Draft) => void;
  outlook: Outlook;
}

/** The draft's classes among the lessons that stay, in the weeks in which most of them meet: last term's would look like clashes. */
function blocksOf({ times, classes, startDate }: Draft, outlook: Outlook): Block[] {
  const nameIn = (all: Outlook['teachers'], id: string | null): string | null =>
    all.find((one) => one.value === id)?.text ?? null;
  const placed = times.flatMap((time) => {
    const row = classes.find(({ id }) => id === time.clazzId);
    return row ? { time, row } : [];
  });
  const meetsBetween = (
    row: OpenClass,
    timesAWeek: number,
    first: string,
    last: string,
  ): boolean => {
    const from = startDate ?? row.startClassTime;
    return from <= last && first < addDays(from, 7 * Math.ceil(row.lessonCount / timesAWeek));
  };
  const staying = outlook.standing.filter(
    ({ clazzId, firstDay, lastDay }) =>
      !times.some((time) => time.clazzId === clazzId) &&
      2 *
        placed.filter(({ row, time }) => meetsBetween(row, time.weekdays.length, firstDay, lastDay))
          .length >=
        placed.length,
  );
  return [
    ...staying.map((lesson, at) => ({ ...lesson, key: `standing ${at}`, isFixed: true })),
    ...placed.flatMap(({ time, row }) =>
      time.weekdays.map((weekday, at) => ({
        ...time,
        key: `${row.id} ${at}`,
        title: row.className,
        weekday,
        teacherName: nameIn(outlook.teachers, time.teacherId) ?? row.teacherName,
        classroomName: nameIn(outlook.rooms, time.classroomId),
      })),
    ),
  ];
}

export function DraftBoard({ draft, onChange, outlook }: Props): ReactNode {
  const blocks = useMemo(() => blocksOf(draft, outlook), [draft, outlook]);
  const change = ({ clazzId }: Block, how: (time: DraftTime) => DraftTime): void =>
    onChange({
      ...draft,
      times: draft.times.map((one) => (one.clazzId === clazzId ? how(one) : one)),
    });
  const reasons = draft.unplaced.map(({ clazzId, reason }) => (
    <div key={clazzId}>
      <b>{draft.classes.find(({ id }) => id === clazzId)?.className}</b>：{reason}
    </div>
  ));

  return (
    <>
      {reasons.length > 0 && (
        <Alert
          type="warning"
          showIcon
          title={`${reasons.length} 个班没有排下，采用时它们保持原样`}
          description={
            <div tabIndex={0} style={{ maxHeight: 132, overflowY: 'auto' }}>
              {reasons}
            </div>
          }
        />
      )}
      <PlanBoard
        blocks={blocks}
        rooms={outlook.rooms}
        teachers={outlook.teachers}
        openings={outlook.openings}
        onMove={(block, to) => change(block, (time) => movedTo(time, block.weekday, to))}
        onSelect={(block) => change(block, (time) => ({ ...time, isPinned: !time.isPinned }))}
      />
    </>
  );
}
