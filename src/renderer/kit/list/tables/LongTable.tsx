// antd's virtual table draws every column, and redraws every cell at each notch of the wheel.
import { memo, useEffect, useRef, useState, type ReactNode } from 'react';
import './long-table.css';

const ROW_PX = 35;
const HEADING_PX = 57;
/** Drawn beyond each edge, so that neither a quick scroll nor the Tab key meets a gap. */
const SPARE_ROWS = 6;
const SPARE_PX = 400;
/** Columns come and go only once in this many pixels. */
const STEP_PX = 100;

const MIN_HEIGHT_PX = 300;
/** The shell, a detail page's title and tabs, and the table's own toolbar and heading. */
const AROUND_ROWS_PX = 352;

/** What a detail page leaves for the rows of the table in one of its tabs. */
export const heightInDetailPage = (): number =>
  Math.max(MIN_HEIGHT_PX, innerHeight - AROUND_ROWS_PX);

export interface DrawnColumn<Row> {
  key: string;
  title: ReactNode;
  width: number;
  align?: 'right';
  fixed: 'start' | 'end' | false;
  draw: (row: Row) => ReactNode;
}

interface Props<Row> {
  columns: DrawnColumn<Row>[];
  rows: Row[];
  height: number;
  minWidth: number;
}

/** A column, or the gap that stands for a run of those out of view. */
interface Slot<Row> {
  key: string;
  width: number;
  number: number;
  column?: DrawnColumn<Row>;
}

function slotsOf<Row>({ columns, minWidth }: Props<Row>, from: number, to: number): Slot<Row>[] {
  const stretch = Math.max(1, minWidth / columns.reduce((sum, { width }) => sum + width, 0));
  const slots: Slot<Row>[] = [];
  let left = 0;
  for (const [at, column] of columns.entries()) {
    const [width, number, last] = [column.width * stretch, at + 1, slots.at(-1)];
    if (column.fixed || (left + width > from && left < to))
      slots.push({ key: column.key, width, number, column });
    else if (last && !last.column) last.width += width;
    else slots.push({ key: left < from ? 'before' : 'after', width, number });
    left += width;
  }
  return slots;
}

const placeOf = <Row,>({ number, column }: Pick<Slot<Row>, 'number' | 'column'>): object => ({
  'aria-colindex': number,
  'data-pinned': column?.fixed || undefined,
  'data-align': column?.align,
});

function PlainCell<Row>(props: { row: Row; number: number; column: DrawnColumn<Row> }): ReactNode {
  const content = props.column.draw(props.row);
  return (
    <td {...placeOf(props)} title={typeof content === 'string' ? content : undefined}>
      {content}
    </td>
  );
}
// `memo` forgets that a component is generic.
const Cell = memo(PlainCell) as typeof PlainCell;

/** Draws only the rows and columns in view. Each row is one line high. */
export function LongTable<Row extends { id: string }>(props: Props<Row>): ReactNode {
  const { columns, rows, height } = props;
  const frame = useRef<HTMLDivElement>(null);
  const [topRow, setTopRow] = useState(0);
  const [left, setLeft] = useState(0);
  const [frameWidth, setFrameWidth] = useState(innerWidth);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      // A hidden tab has no width, and keeps its columns.
      if (entry?.contentRect.width) setFrameWidth(entry.contentRect.width);
    });
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  const slots = slotsOf(props, left - SPARE_PX, left + frameWidth + SPARE_PX);
  const end = Math.min(rows.length, topRow + Math.ceil(height / ROW_PX) + SPARE_ROWS);
  const first = Math.max(0, Math.min(topRow, end) - SPARE_ROWS);

  return (
    <div
      ref={frame}
      className="long-table"
      style={{ maxHeight: height + HEADING_PX }}
      onScroll={({ currentTarget: { scrollTop, scrollLeft } }) => {
        setTopRow(Math.floor(scrollTop / ROW_PX));
        setLeft(scrollLeft - (scrollLeft % STEP_PX));
      }}
    >
      <table
        aria-rowcount={rows.length + 1}
        aria-colcount={columns.length}
        style={{ minWidth: slots.reduce((sum, { width }) => sum + width, 0) }}
      >
        <thead>
          <tr aria-rowindex={1}>
            {slots.map(({ key, width, ...slot }) => (
              <th
                key={key}
                scope="col"
                {...placeOf(slot)}
                aria-hidden={!slot.column}
                style={{ width }}
              >
                {slot.column?.title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr aria-hidden style={{ height: first * ROW_PX }} />
          {rows.slice(first, end).map((row, at) => (
            <tr
              key={row.id}
              data-row-key={row.id}
              aria-rowindex={first + at + 2}
              style={{ height: ROW_PX }}
            >
              {slots.map(({ key, number, column }) =>
                column ? (
                  <Cell key={key} row={row} number={number} column={column} />
                ) : (
                  <td key={key} aria-hidden />
                ),
              )}
            </tr>
          ))}
          <tr aria-hidden style={{ height: (rows.length - end) * ROW_PX }} />
        </tbody>
      </table>
    </div>
  );
}
