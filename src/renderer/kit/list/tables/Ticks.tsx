// The boxes read their state from a context, so a tick is painted without drawing the table again.
import { Checkbox, type TableColumnType } from 'antd';
import { createContext, use, useRef, type ReactNode } from 'react';
import './ticks.css';

export const TICK_COLUMN_PX = 40;

export interface Selection {
  /** Ids, on any page. */
  selection: string[];
  setSelection: (ids: string[]) => void;
}

interface PageTicks {
  pageIds: string[];
  ticked: ReadonlySet<string>;
  tick: (ids: string[], isOn: boolean) => void;
  /** From the row ticked last to this one, if Shift is held. */
  rangeTo: (id: string, isShiftHeld: boolean) => string[];
}

const TicksContext = createContext<PageTicks | undefined>(undefined);

interface Props {
  of: Selection | undefined;
  pageIds: string[];
  children: ReactNode;
}

export function Ticks({ of, pageIds, children }: Props): ReactNode {
  const lastId = useRef('');
  const ticks: PageTicks | undefined = of && {
    pageIds,
    ticked: new Set(of.selection),
    tick(ids, isOn) {
      const others = of.selection.filter((id) => !ids.includes(id));
      of.setSelection(isOn ? [...others, ...ids] : others);
    },
    rangeTo(id, isShiftHeld) {
      const [from, to] = [pageIds.indexOf(lastId.current), pageIds.indexOf(id)];
      lastId.current = id;
      if (!isShiftHeld || from < 0) return [id];
      return pageIds.slice(Math.min(from, to), Math.max(from, to) + 1);
    },
  };
  return <TicksContext value={ticks}>{children}</TicksContext>;
}

function RowTick({ id }: { id: string }): ReactNode {
  const ticks = use(TicksContext);
  return (
    <Checkbox
      aria-label="选择这一行"
      checked={ticks?.ticked.has(id)}
      onChange={({ target, nativeEvent }) =>
        ticks?.tick(ticks.rangeTo(id, nativeEvent.shiftKey), target.checked)
      }
    />
  );
}

function PageTick(): ReactNode {
  const { pageIds = [], ticked, tick } = use(TicksContext) ?? {};
  const count = pageIds.filter((id) => ticked?.has(id)).length;
  return (
    <Checkbox
      aria-label="选择本页"
      disabled={pageIds.length === 0}
      checked={count > 0 && count === pageIds.length}
      indeterminate={count > 0 && count < pageIds.length}
      onChange={({ target }) => tick?.(pageIds, target.checked)}
    />
  );
}

export function tickColumn<Row extends { id: string }>(): TableColumnType<Row> {
  return {
    key: 'tick',
    className: 'tick-cell',
    width: TICK_COLUMN_PX,
    align: 'center',
    fixed: 'start',
    title: <PageTick />,
    render: (_value, { id }) => <RowTick id={id} />,
  };
}
