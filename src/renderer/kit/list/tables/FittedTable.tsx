import { Table, type GetRef, type TableColumnType, type TableProps } from 'antd';
import { useLayoutEffect, useRef, useState, type ReactNode, type RefObject } from 'react';
import type { DrawnColumn } from './LongTable';
import { TICK_COLUMN_PX, tickColumn } from './Ticks';
import { fitColumns, UNFOLD_COLUMN_PX, widthOf, type Fittable } from './fit-columns';
import './fitted-table.css';

export type FittedColumn<Row> = DrawnColumn<Row> & Fittable & Pick<TableColumnType<Row>, 'sorter'>;

interface Props<Row> extends Omit<TableProps<Row>, 'columns' | 'scroll'> {
  columns: FittedColumn<Row>[];
  hasTicks: boolean;
  minWidth: number;
}

type TableRef = RefObject<GetRef<typeof Table> | null>;

/** Infinite while there is enough, so that a table which fits is not drawn again. */
function useRoom(table: TableRef, wanted: number): number {
  const [room, setRoom] = useState(Infinity);
  useLayoutEffect(() => {
    const frame = table.current?.nativeElement;
    if (!frame) return undefined;
    const observer = new ResizeObserver(() => {
      // A hidden tab has no width, and keeps its columns.
      if (frame.clientWidth) setRoom(frame.clientWidth < wanted ? frame.clientWidth : Infinity);
    });
    observer.observe(frame);
    return () => observer.disconnect();
  }, [table, wanted]);
  return room;
}

function Folded<Row>({ columns, row }: { columns: FittedColumn<Row>[]; row: Row }): ReactNode {
  return (
    <dl className="folded-columns">
      {columns.map(({ key, title, draw }) => (
        <div key={key}>
          <dt>{title}</dt>
          <dd>{draw(row)}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Fits its columns to its room. Those that it folds away open under each row. */
export function FittedTable<Row extends { id: string }>(props: Props<Row>): ReactNode {
  const { columns, hasTicks, minWidth, expandable, ...table } = props;
  const ref: TableRef = useRef(null);
  const tickWidth = hasTicks ? TICK_COLUMN_PX : 0;
  const room = useRoom(ref, widthOf(columns) + tickWidth);
  const { shown, folded, isTight } = fitColumns(columns, room - tickWidth);
  const isFolded = folded.length > 0;

  const drawn = shown.map(({ draw, wraps, ...column }): TableColumnType<Row> => ({
    ...column,
    ellipsis: !wraps,
    render: (_value, row) => draw(row),
  }));
  const unfolding: TableProps<Row>['expandable'] = {
    columnWidth: UNFOLD_COLUMN_PX,
    columnTitle: <span aria-label="其余各列" role="img" />,
    expandedRowRender: (row) => <Folded columns={folded} row={row} />,
  };
  const width = widthOf(shown) + tickWidth + (isFolded ? UNFOLD_COLUMN_PX : 0);

  return (
    <Table<Row>
      {...table}
      ref={ref}
      className={isTight ? 'tight-table' : undefined}
      tableLayout="fixed"
      columns={hasTicks ? [tickColumn(), ...drawn] : drawn}
      expandable={isFolded ? unfolding : expandable}
      scroll={{ x: Math.max(width, minWidth) }}
    />
  );
}
