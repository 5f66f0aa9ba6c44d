import { useMemo, useState, type ReactNode } from 'react';
import { labels } from '@shared/platform';
import { clockAt, liesWithin, meets, minuteOf, openOn, type Opening } from '@shared/planning';
import { Grid } from './grid/Grid';
import { lengthOf, type Board, type Spot, type Tile } from './grid/layout';
import { BySwitch, lanesOf, otherThan, type By, type Named } from './lanes';

/** One meeting in the week. A class that meets twice has two, each with its own key. */
export interface PlanBlock {
  key: string;
  title: string;
  weekday: number;
  startTime: string;
  endTime: string;
  teacherId: string | null;
  teacherName: string | null;
  classroomId: string | null;
  classroomName: string | null;
  isPinned?: boolean;
  /** A lesson that is there already: grey, and not to be moved. */
  isFixed?: boolean;
  trouble?: string | null;
}

export type PlanPlace = Pick<
  PlanBlock,
  'weekday' | 'startTime' | 'endTime' | 'teacherId' | 'classroomId'
>;

interface Props<Block> {
  blocks: readonly Block[];
  rooms: readonly Named[];
  teachers: readonly Named[];
  openings: readonly Opening[];
  /** Called wherever the block is put down, whether or not it fits there. */
  onMove?: (block: Block, to: PlanPlace) => void;
  onSelect?: (block: Block) => void;
  /** For the toolbar. */
  children?: ReactNode;
}

const stretchOf = ({ startTime, endTime }: PlanPlace): { start: number; end: number } => ({
  start: minuteOf(startTime),
  end: minuteOf(endTime),
});

function obstaclesAt(
  place: PlanPlace,
  others: readonly PlanBlock[],
  openings: readonly Opening[],
): string[] {
  const stretch = stretchOf(place);
  const atOnce = others.filter(
    (other) => other.weekday === place.weekday && meets(stretch, stretchOf(other)),
  );
  const taken = (['classroom', 'teacher'] as const).flatMap((kind) =>
    atOnce
      .filter((other) => place[`${kind}Id`] && other[`${kind}Id`] === place[`${kind}Id`])
      .map((other) => `${other[`${kind}Name`]}有课：${other.title}`),
  );
  const isOpen = liesWithin(stretch, openOn(openings, place.weekday));
  return isOpen ? taken : [...taken, '不在开放时间内'];
}

/** A week without dates, as a timetable is proposed. */
export function PlanBoard<Block extends PlanBlock>(props: Props<Block>): ReactNode {
  const { blocks, rooms, teachers, openings, onMove, onSelect, children } = props;
  const [by, setBy] = useState<By>('classroom');

  const board = useMemo((): Board => {
    const tiles = blocks.map((block) => ({
      ...block,
      ...stretchOf(block),
      day: `${block.weekday}`,
      laneId: block[`${by}Id`],
      note: block[`${otherThan(by)}Name`] ?? '',
    }));
    const days = Object.entries(labels.weekday)
      .map(([key, title]) => ({ key, title, open: openOn(openings, Number(key)) }))
      .filter(({ key, open }) => open.length > 0 || tiles.some(({ day }) => day === key));
    const used = blocks.map((block) => ({ id: block[`${by}Id`], name: block[`${by}Name`] }));
    return { days, tiles, lanes: lanesOf(by, by === 'teacher' ? teachers : rooms, used, tiles) };
  }, [blocks, rooms, teachers, openings, by]);

  // Each tile was made of a block.
  const blockOf = useMemo(() => {
    const byKey = new Map(blocks.map((block) => [block.key, block]));
    return ({ key }: Tile) => byKey.get(key) as Block;
  }, [blocks]);

  const placeOf = (tile: Tile, { day, laneId, start }: Spot): PlanPlace => ({
    weekday: Number(day),
    startTime: clockAt(start),
    endTime: clockAt(start + lengthOf(tile)),
    teacherId: by === 'teacher' ? laneId : blockOf(tile).teacherId,
    classroomId: by === 'classroom' ? laneId : blockOf(tile).classroomId,
  });

  return (
    <div>
      <div className="toolbar">
        <BySwitch value={by} onChange={setBy} />
        <div className="toolbar-actions">{children}</div>
      </div>
      <Grid
        board={board}
        judge={(tile, spot) => {
          const others = blocks.filter(({ key }) => key !== tile.key);
          return obstaclesAt(placeOf(tile, spot), others, openings);
        }}
        onMove={onMove && ((tile, spot) => onMove(blockOf(tile), placeOf(tile, spot)))}
        onSelect={onSelect && ((tile) => onSelect(blockOf(tile)))}
      />
    </div>
  );
}
