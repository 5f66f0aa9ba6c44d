import type { ReactNode } from 'react';
import { limits } from '@shared/platform';
import { classes, minutesBetween } from '@shared/teaching';
import {
  campusHours,
  clockAt,
  minuteOf,
  rollovers,
  withoutTerm,
  type NextClass,
  type RolloverPlan,
} from '@shared/planning';
import { useCommand, useRead } from '@kit/api';
import { DialogButton } from '@kit/controls';
import { PlanBoard, type PlanBlock, type PlanPlace } from '../board/PlanBoard';
import { CampusHoursDialog } from '../hours/CampusHoursDialog';
import type { Choices } from './use-choices';

type Weekly = Pick<
  NextClass,
  | 'id'
  | 'name'
  | 'weekdays'
  | 'beginTime'
  | 'minutes'
  | 'teacherId'
  | 'teacherName'
  | 'classroomId'
  | 'classroomName'
>;
type Block = PlanBlock & { of: Weekly };

function blocksOf(of: Weekly, looks: Pick<PlanBlock, 'isFixed' | 'isPinned' | 'trouble'>): Block[] {
  const { id, name: title, weekdays, beginTime: startTime, minutes, ...resources } = of;
  if (!weekdays || !startTime) return [];
  const endTime = clockAt(minuteOf(startTime) + minutes);
  return weekdays.split(',').map((day) => ({
    ...resources,
    ...looks,
    of,
    title,
    startTime,
    endTime,
    key: `${id} ${day}`,
    weekday: Number(day),
  }));
}

/** The campus's other classes that will be running. */
function useOtherBlocks({ schoolId, termId, startDate, classes: rows }: RolloverPlan): Block[] {
  const { data } = useRead(classes.list, { schoolId, termId, pageSize: limits.pageSize });
  const own = new Set(rows.flatMap(({ classId, sourceId }) => [classId, sourceId]));
  return (data?.records ?? [])
    .filter(({ id, startClassEndTime }) => !own.has(id) && startClassEndTime >= startDate)
    .flatMap(
      ({
        className: name,
        goCourseWeekTime: weekdays,
        goCourseBeginTime: beginTime,
        goCourseEndTime: end,
        ...other
      }) =>
        beginTime && end
          ? blocksOf(
              { ...other, name, weekdays, beginTime, minutes: minutesBetween(beginTime, end) },
              { isFixed: true },
            )
          : [],
    );
}

interface Props {
  plan: RolloverPlan;
  rows: NextClass[];
  choices: Choices;
  isEditable: boolean;
}

export function DraftBoard({ plan, rows, choices, isEditable }: Props): ReactNode {
  const { id, schoolId } = plan;
  const edit = useCommand(rollovers.editClasses);
  const openings = useRead(campusHours.get, { schoolId }).data?.openings ?? [];
  const drafted = rows.flatMap((row) =>
    blocksOf(
      { ...row, name: withoutTerm(row.name) },
      {
        isPinned: row.isPinned === 1,
        trouble: row.troubles.map(({ text }) => text).join('；'),
      },
    ),
  );

  function move(
    { of, weekday }: Block,
    { startTime: beginTime, teacherId, classroomId, ...to }: PlanPlace,
  ): void {
    const weekdays = of.weekdays?.replace(String(weekday), String(to.weekday));
    void edit({ id, ids: [of.id], weekdays, beginTime, teacherId, classroomId, isPinned: true });
  }

  return (
    <PlanBoard
      blocks={[...useOtherBlocks(plan), ...drafted]}
      rooms={choices.rooms}
      teachers={choices.teachers}
      openings={openings}
      onMove={isEditable ? move : undefined}
    >
      <DialogButton
        access={campusHours.save.access}
        dialog={<CampusHoursDialog schoolId={schoolId} />}
      >
        开放时间
      </DialogButton>
    </PlanBoard>
  );
}
