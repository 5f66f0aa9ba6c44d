import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import { describeStretch, united, type Stretch } from '@shared/planning';
import { Band } from './Band';
import { bandsOf, lengthOf, panelsOf, placeIn, type Board, type Lane, type Panel } from './layout';
import { isSameSpot } from './spots';
import { useCarrying, type Moving } from './use-carrying';
import { useKeptFocus } from './use-kept-focus';
import './grid.css';

const AT_REST = '拖动可以调课，绿色处放得下。键盘：方向键选课，空格拿起，回车打开。';
const IN_HAND = '←→ 时间 · ↑↓ 换行 · PgUp/PgDn 换天 · N 下一个空位 · 回车放下 · Esc 取消';

/** Days, lanes and tiles, which can be moved if there is an `onMove`. It saves nothing itself. */
export function Grid({ board, ...moving }: { board: Board } & Moving): ReactNode {
  const panels = useMemo(() => panelsOf(board), [board]);
  const { carried, fits, handlersOf } = useCarrying(panels, board.lanes, board.tiles, moving);
  const hasLeft = carried && !isSameSpot(carried.tile, carried.spot);
  const obstacles = hasLeft ? moving.judge?.(carried.tile, carried.spot) : undefined;
  const doesFit = obstacles && obstacles.length === 0;
  const from = (start: number): Stretch => ({
    start,
    end: start + (carried ? lengthOf(carried.tile) : 0),
  });

  const ghost = useRef<HTMLDivElement>(null);
  const aim = hasLeft ? carried.spot : undefined;
  useEffect(() => {
    if (aim) ghost.current?.scrollIntoView({ block: 'nearest' });
  }, [aim]);

  const root = useKeptFocus();

  function overlayAt(panel: Panel, lane: Lane): ReactNode {
    if (!carried) return null;
    const here = fits.filter(({ day, laneId }) => day === panel.key && laneId === lane.id);
    const { day, laneId, start } = carried.spot;
    return (
      <>
        {united(here.map((spot) => from(spot.start))).map((fit) => (
          <div key={fit.start} className="board-fit" style={placeIn(panel, fit)} />
        ))}
        {day === panel.key && laneId === lane.id && (
          <div
            ref={ghost}
            className="board-ghost"
            data-fits={doesFit}
            style={placeIn(panel, from(start))}
          >
            {describeStretch(from(start))}
          </div>
        )}
      </>
    );
  }

  const where = carried && [
    carried.tile.title,
    '→',
    panels.find(({ key }) => key === carried.spot.day)?.title,
    describeStretch(from(carried.spot.start)),
    board.lanes.find(({ id }) => id === carried.spot.laneId)?.name,
  ];

  return (
    <div ref={root} className="board" data-movable={Boolean(moving.onMove)}>
      {bandsOf(panels).map((band) => (
        <Band
          key={band[0]?.key}
          board={board}
          panels={band}
          handlersOf={handlersOf}
          overlayAt={overlayAt}
        />
      ))}
      {moving.onMove && (
        <div className="board-status" role="status">
          {where && (
            <div>
              <strong>{where.join(' ')}</strong>{' '}
              {obstacles && <span data-fits={doesFit}>{obstacles.join('；') || '放得下'}</span>}
            </div>
          )}
          <small>{carried ? IN_HAND : AT_REST}</small>
        </div>
      )}
    </div>
  );
}
