import { memoize } from 'es-toolkit';
import { useMemo, useState, type ReactNode } from 'react';
import {
  board,
  clockAt,
  obstaclesAt,
  type BoardLesson,
  type BoardWeek,
  type Surroundings,
} from '@shared/planning';
import { feedback } from '@base/feedback';
import { useRead } from '@kit/api';
import { useCan } from '@kit/controls';
import { useOverlay } from '@kit/display';
import { useToday } from '@kit/hooks';
import { LessonDialog } from '@features/teaching';
import { Grid } from '../grid/Grid';
import type { Board, Spot, Tile } from '../grid/layout';
import type { Judge } from '../grid/spots';
import type { By } from '../lanes';
import { MoveDialog } from './MoveDialog';
import type { Moves } from './use-moves';

const NO_UNASSIGNING = '请放到一间教室或一位教师那一行';

interface Props {
  week: BoardWeek;
  drawn: Board;
  by: By;
  withRest: boolean;
  moves: Moves;
}

function judgeOf(week: BoardWeek, around: Surroundings | undefined, by: By, today: string): Judge {
  const [first] = around?.series ?? [];
  if (!around || !first) return () => undefined;
  const inCell = memoize(
    ({ day, laneId }: Spot) =>
      obstaclesAt(
        week,
        around,
        { ...first, startDate: day, [`${by}Id`]: laneId ?? first[`${by}Id`] },
        today,
      ),
    { getCacheKey: ({ day, laneId }) => `${day} ${laneId}` },
  );
  return (tile, spot) => {
    if (tile.key !== first.id) return undefined;
    return spot.laneId === null && tile.laneId !== null
      ? [NO_UNASSIGNING]
      : inCell(spot)(spot.start);
  };
}

/** The grid with real lessons on it. What is around a lesson is read when it is taken hold of. */
export function WeekGrid({ week, drawn, by, withRest, moves }: Props): ReactNode {
  const today = useToday();
  const open = useOverlay();
  const canMove = useCan(board.move.access);
  const [graspedId, setGraspedId] = useState<string>();
  const lessonOf = ({ key }: Pick<Tile, 'key'>): BoardLesson | undefined =>
    week.lessons.find(({ id }) => id === key);
  const grasped = week.lessons.find(({ id, isHeld }) => id === graspedId && !isHeld);
  const around = useRead(board.surroundings, grasped ? { id: grasped.id, withRest } : null, {
    quiet: true,
  }).current;

  const judge = useMemo(() => judgeOf(week, around, by, today), [week, around, by, today]);

  function move(tile: Tile, { day, laneId, start }: Spot): void {
    const lesson = lessonOf(tile);
    if (laneId === null && tile.laneId !== null) return feedback.warning(NO_UNASSIGNING);
    const to = { startDate: day, beginTime: clockAt(start), [`${by}Id`]: laneId, withRest };
    if (lesson) void moves.move(lesson, to);
  }

  function select(tile: Tile): void {
    const lesson = lessonOf(tile);
    if (!lesson) return;
    open((close) =>
      canMove && !lesson.isHeld ? (
        <MoveDialog lesson={lesson} week={week} withRest={withRest} onMoved={moves.noteMove} />
      ) : (
        <LessonDialog lesson={lesson} onClose={close} />
      ),
    );
  }

  return (
    <Grid
      board={drawn}
      judge={judge}
      onGrasp={({ key }) => setGraspedId(key)}
      onMove={canMove ? move : undefined}
      onSelect={select}
    />
  );
}
