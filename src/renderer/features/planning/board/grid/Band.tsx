import { PushpinFilled, WarningFilled } from '@ant-design/icons';
import { range } from 'es-toolkit';
import { Fragment, type ComponentProps, type ReactNode } from 'react';
import { clockAt, describeStretch, meets, remainderOf } from '@shared/planning';
import {
  lengthOf,
  levelsOf,
  placeIn,
  tilesByCell,
  type Board,
  type Lane,
  type Panel,
  type Tile,
} from './layout';

/** A shorter gap is a break, and no place for a lesson. */
const SHORTEST_FREE_MINUTES = 60;
/** A shorter one has no room for its times. */
const LABELLED_MINUTES = 90;

interface Props {
  board: Board;
  panels: Panel[];
  /** Without these it is only a picture, as on paper. */
  handlersOf?: (tile: Tile) => ComponentProps<'button'>;
  overlayAt?: (panel: Panel, lane: Lane) => ReactNode;
}

function DayHeading({ panel, count }: { panel: Panel; count: number }): ReactNode {
  return (
    <div className="board-day">
      <strong>{panel.title}</strong> {count > 0 && `${count} 节`} <em>{panel.note}</em>
      <div aria-hidden>
        {range(Math.ceil(panel.start / 60) * 60, panel.end - 30, 60).map((start) => (
          <span key={start} style={placeIn(panel, { start, end: start + 60 })}>
            {clockAt(start)}
          </span>
        ))}
      </div>
    </div>
  );
}

/** Some days side by side, with a lane for each room or teacher. */
export function Band({ board, panels, handlersOf, overlayAt }: Props): ReactNode {
  const tilesAt = tilesByCell(board.tiles);

  function tileIn(panel: Panel, lane: Lane, tile: Tile, level: number): ReactNode {
    const { title, note, trouble, isPinned } = tile;
    const said = [title, panel.title, describeStretch(tile), lane.name, note, trouble];
    const label = [...said, isPinned && '已固定'].filter(Boolean).join('，');
    return (
      <button
        key={tile.key}
        type="button"
        className="board-tile"
        title={label}
        data-key={tile.key}
        data-look={trouble ? 'trouble' : tile.isFixed ? 'fixed' : 'plain'}
        style={{ ...placeIn(panel, tile), '--level': level }}
        {...handlersOf?.(tile)}
      >
        <b>
          {handlersOf && trouble && <WarningFilled />}
          {handlersOf && isPinned && <PushpinFilled />}
          {title}
        </b>
        <span>
          <time>{handlersOf ? clockAt(tile.start) : describeStretch(tile)}</time> {note}
        </span>
      </button>
    );
  }

  function cellOf(panel: Panel, lane: Lane): ReactNode {
    const tiles = tilesAt(panel.key, lane.id);
    const levels = levelsOf(tiles);
    const bars = (board.barsAt?.(panel.key, lane.id) ?? []).filter((bar) => meets(bar, panel));
    const open = panel.isClosed ? [] : panel.open;
    const free = lane.id === null ? [] : remainderOf(open, [...tiles, ...bars]);
    return (
      <div
        key={panel.key}
        className="board-cell"
        data-day={panel.key}
        data-lane={lane.id ?? undefined}
        style={{ '--levels': levels.length }}
      >
        {remainderOf([panel], open).map((shut) => (
          <div key={shut.start} className="board-bar" style={placeIn(panel, shut)} />
        ))}
        {bars.map((bar, at) => (
          <div key={at} className="board-bar" title={bar.label} style={placeIn(panel, bar)}>
            {bar.label}
          </div>
        ))}
        {free
          .filter((gap) => lengthOf(gap) >= SHORTEST_FREE_MINUTES)
          .map((gap) => (
            <div key={gap.start} className="board-free" style={placeIn(panel, gap)}>
              {tiles.length + bars.length > 0 && lengthOf(gap) >= LABELLED_MINUTES
                ? `空 ${describeStretch(gap)}`
                : '空闲'}
            </div>
          ))}
        {levels.flatMap((level, at) => level.map((tile) => tileIn(panel, lane, tile, at)))}
        {overlayAt?.(panel, lane)}
      </div>
    );
  }

  const widths = panels.map((panel) => `minmax(0, ${lengthOf(panel)}fr)`).join(' ');
  return (
    <div className="board-band" style={{ gridTemplateColumns: `var(--names) ${widths}` }}>
      <div />
      {panels.map((panel) => (
        <DayHeading
          key={panel.key}
          panel={panel}
          count={board.tiles.filter(({ day }) => day === panel.key).length}
        />
      ))}
      {board.lanes.map((lane) => (
        <Fragment key={lane.id}>
          <div className="board-lane" title={`${lane.name} ${lane.note ?? ''}`}>
            <span>{lane.name}</span> <small>{lane.note}</small>
          </div>
          {panels.map((panel) => cellOf(panel, lane))}
        </Fragment>
      ))}
    </div>
  );
}
