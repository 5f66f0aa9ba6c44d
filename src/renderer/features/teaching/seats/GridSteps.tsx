// The editor's steps 1 to 3, which change the grid.
import { Button, Dropdown, Flex, Slider } from 'antd';
import type { KeyboardEvent, ReactNode } from 'react';
import {
  deselect,
  emptyGrid,
  markSelection,
  MAX_SIDE,
  presets,
  selectAll,
  type SeatGrid,
  type SeatMark,
} from '@shared/teaching';
import { feedback } from '@base/feedback';
import { Hint } from '@kit/display';
import type { History } from './use-history';

const marks: { mark: SeatMark; label: string; key: string }[] = [
  { mark: 'normal', label: '普通座位', key: '1' },
  { mark: 'locked', label: '锁定座位', key: '2' },
  { mark: 'aisle', label: '过道', key: '3' },
  { mark: 'pair', label: '联排座', key: '4' },
];

function applyMark({ present, set }: History<SeatGrid>, mark: SeatMark): void {
  const marked = markSelection(present, mark);
  if (typeof marked === 'string') feedback.warning(marked);
  else set(marked);
}

export function onShortcut(event: KeyboardEvent, history: History<SeatGrid>): void {
  if (event.target instanceof HTMLInputElement) return;
  const { present, set, undo, redo } = history;
  const key = (event.ctrlKey || event.metaKey ? 'ctrl+' : '') + event.key.toLowerCase();
  const shortcuts: Partial<Record<string, () => void>> = {
    ...Object.fromEntries(
      marks.map(({ mark, key: digit }) => [digit, () => applyMark(history, mark)]),
    ),
    delete: () => applyMark(history, 'aisle'),
    escape: () => set(deselect(present)),
    'ctrl+a': () => set(selectAll(present)),
    'ctrl+y': () => redo?.(),
    'ctrl+z': () => (event.shiftKey ? redo?.() : undo?.()),
  };
  if (!shortcuts[key]) return;
  event.preventDefault();
  shortcuts[key]();
}

export function Step({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <li>
      <strong>{title}</strong>
      {children}
    </li>
  );
}

export function GridSteps({ history }: { history: History<SeatGrid> }): ReactNode {
  const { present: grid, set } = history;
  const slider = (side: 'width' | 'height', name: string, unit: string): ReactNode => (
    <Flex align="center" gap={8}>
      {name}
      <Slider
        min={1}
        max={MAX_SIDE}
        ariaLabelForHandle={`${unit}数`}
        style={{ flex: 1, marginBlock: 4 }}
        value={grid[side]}
        onChange={(length) => set(emptyGrid({ ...grid, [side]: length }), side)}
      />
      <span style={{ width: 40 }}>
        {grid[side]} {unit}
      </span>
    </Flex>
  );

  return (
    <>
      <Step title="定大小">
        <Dropdown
          trigger={['click']}
          menu={{
            items: Object.entries(presets).map(([key, preset]) => ({
              key,
              label: key,
              onClick: () => set(preset),
            })),
          }}
        >
          <Button type="link" size="small">
            或选一个常用布局
          </Button>
        </Dropdown>
        {slider('width', 'X', '列')}
        {slider('height', 'Y', '排')}
        <Hint>改大小会清空座位，可以撤销</Hint>
      </Step>
      <Step title="点选或框选位置">
        <Flex align="center" justify="space-between">
          已选 {grid.selected.size} 格
          <Button
            size="small"
            title="Esc"
            disabled={grid.selected.size === 0}
            onClick={() => set(deselect(grid))}
          >
            撤销选择
          </Button>
        </Flex>
      </Step>
      <Step title="把所选的设为">
        <div className="seat-marks">
          {marks.map(({ mark, label, key }) => (
            <Button
              key={mark}
              size="small"
              aria-label={label}
              aria-keyshortcuts={key}
              onClick={() => applyMark(history, mark)}
            >
              {label} <kbd>{key}</kbd>
            </Button>
          ))}
        </div>
      </Step>
    </>
  );
}
