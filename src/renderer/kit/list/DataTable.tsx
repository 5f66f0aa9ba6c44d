import { Empty, Flex, Spin, Tag, type TableProps } from 'antd';
import { memo, useDeferredValue, type ReactNode } from 'react';
import { formatYuan, labelOf, type Labels } from '@shared/platform';
import { useOtherDesks } from '../api/use-other-desks';
import type { Reading } from '../api/use-read';
import { Failed } from '../display/states';
import { orNothing } from '../display/values';
import { useDevice } from '../hooks/viewport';
import { useColumns } from './memory/use-columns';
import { FittedTable, type FittedColumn } from './tables/FittedTable';
import { LongTable } from './tables/LongTable';
import { Ticks, type Selection } from './tables/Ticks';

const SPINNER_DELAY_MS = 300;
const CHOOSER_PX = { alone: 32, withTitle: 64 };

export interface Column<Row> {
  field: keyof Row & string;
  /** Tells apart columns that are drawn from one field. */
  key?: string;
  title: ReactNode;
  width: number;
  /** Both are right-aligned; money has two decimals. */
  kind?: 'money' | 'count';
  /** The field holds one of these codes, and its label is shown. */
  known?: Labels;
  /** The label is a tag, coloured by its code. */
  colours?: Partial<Record<string, string>>;
  sortable?: boolean;
  /** Shown whole, on several lines, instead of being cut. */
  wraps?: boolean;
  /** Where room is short it is folded away under its row, the last such column first. Not in a tree. */
  minor?: boolean;
  /** Left out until the user asks for it. */
  startsHidden?: boolean;
  /** Keeps its width where room is short, as controls and the names in a tree must. */
  rigid?: boolean;
  render?: (row: Row) => ReactNode;
  /** A component whose props are the row. */
  as?: (row: Row) => ReactNode;
}

export interface DataTableProps<Row> {
  /** The first is the key column, and is pinned. A false entry is a column left out. */
  columns: (Column<Row> | false)[];
  actions?: { width: number; render: (row: Row) => ReactNode };
  /** What to do next when there are no rows. */
  whenEmpty: string;
  /** At least this wide; otherwise as wide as its columns. */
  scrollWidth?: number;
  /** Rows scroll within this height, and only those in view are drawn. They cannot be ticked or sorted. */
  virtualHeight?: number;
}

interface Props<Row>
  extends
    DataTableProps<Row>,
    Pick<TableProps<Row>, 'pagination' | 'rowSelection' | 'onChange' | 'expandable'> {
  /** Lets the user choose and order the columns, and is what that is stored under. */
  memoryKey?: string;
  /** Gives each row a box to tick. */
  ticks?: Selection;
  source: Pick<Reading<unknown>, 'isFetching' | 'failure' | 'refetch'> & {
    rows: Row[];
    topics?: Reading<unknown>['topics'];
  };
}

function cellOf<Row extends object>(column: Column<Row>, row: Row): ReactNode {
  const { field, kind, known, colours, render, as: Cell } = column;
  if (render) return orNothing(render(row));
  if (Cell) return <Cell {...row} />;
  const value = row[field] as string | number | null;
  if (known && colours) return <Tag color={colours[String(value)]}>{labelOf(known, value)}</Tag>;
  if (known) return orNothing(labelOf(known, value));
  return kind === 'money' && typeof value === 'number' ? formatYuan(value) : orNothing(value);
}

/** While held, it stays as it was last drawn. */
const Held = memo(
  ({ children }: { isHeld: boolean; children: ReactNode }): ReactNode => children,
  (_before, { isHeld }) => isHeld,
);

export function DataTable<Row extends { id: string }>(props: Props<Row>): ReactNode {
  const {
    source,
    columns,
    actions,
    ticks,
    memoryKey,
    whenEmpty,
    scrollWidth = 0,
    virtualHeight,
    ...table
  } = props;
  const hasRoomToPin = useDevice() !== 'phone';
  useOtherDesks(source);
  // A tick is painted first; the rest of the table, which seldom changes with it, follows a moment later.
  const ticked = ticks?.selection.join();
  const isTicking = useDeferredValue(ticked) !== ticked;

  const { columns: arranged, chooser } = useColumns(
    memoryKey,
    columns.flatMap((column) => (column ? { ...column, key: column.key ?? column.field } : [])),
  );
  const shown: FittedColumn<Row>[] = arranged.map((column, index) => ({
    key: column.key,
    title: column.title,
    width: column.width,
    align: column.kind && 'right',
    sorter: column.sortable,
    wraps: column.wraps,
    minor: column.minor,
    rigid: column.rigid,
    fixed: index === 0 && hasRoomToPin && 'start',
    draw: (row) => cellOf(column, row),
  }));
  if (actions || chooser) {
    const leastWidth = chooser ? CHOOSER_PX[actions ? 'withTitle' : 'alone'] : 0;
    shown.push({
      key: 'actions',
      title: (
        <>
          {chooser}
          {actions && '操作'}
        </>
      ),
      width: Math.max(actions?.width ?? 0, leastWidth),
      wraps: true,
      rigid: true,
      fixed: hasRoomToPin && 'end',
      draw: (row) => actions && <Flex gap={12}>{actions.render(row)}</Flex>,
    });
  }
  if (virtualHeight !== undefined && source.rows.length > 0) {
    return (
      <Spin spinning={source.isFetching} delay={SPINNER_DELAY_MS}>
        <LongTable
          columns={shown}
          rows={source.rows}
          height={virtualHeight}
          minWidth={scrollWidth}
        />
      </Spin>
    );
  }

  const emptyText = source.failure ? (
    <Failed failure={source.failure} onRetry={source.refetch} />
  ) : (
    <Empty
      image={Empty.PRESENTED_IMAGE_SIMPLE}
      description={source.isFetching ? '正在加载…' : whenEmpty}
    />
  );

  return (
    <Ticks of={ticks} pageIds={source.rows.map(({ id }) => id)}>
      <Held isHeld={isTicking}>
        <FittedTable<Row>
          pagination={false}
          {...table}
          size="small"
          rowKey="id"
          columns={shown}
          hasTicks={Boolean(ticks)}
          dataSource={source.rows}
          loading={{ spinning: source.isFetching, delay: SPINNER_DELAY_MS }}
          minWidth={scrollWidth}
          showSorterTooltip={false}
          locale={{ emptyText }}
        />
      </Held>
    </Ticks>
  );
}
