import { ellipsize } from '@shared/platform';
import {
  pairsOf,
  SeatType,
  spotOf,
  type Cell,
  type SeatGrid,
  type SeatPlan,
} from '@shared/teaching';
import type { Look, Scene, SceneCell } from './map/scene';

export const EDITOR_SPACING = { pitch: 50, size: 40 };
export const PICKER_SPACING = { pitch: 180, size: 100 };
const NAME_LENGTH = 5;

const lookOfCell: Record<Cell, Look> = {
  empty: 'vacant',
  normal: 'free',
  left: 'free',
  right: 'free',
  locked: 'locked',
};

export function editorScene(grid: SeatGrid): Scene {
  const cells = grid.cells.map((cell, index) => ({
    ...spotOf(grid, index),
    look: lookOfCell[cell],
    startsPair: cell === 'left',
    isSelected: grid.selected.has(index),
  }));
  return { ...EDITOR_SPACING, width: grid.width, height: grid.height, cells };
}

/** As far as the seats reach. The student's own seat counts as free, since they may keep it. */
export function pickerScene({ seats }: SeatPlan, chosenId?: string, studentId?: string): Scene {
  const leftHalves = new Set(pairsOf(seats).map(([left]) => left));
  const cells = seats.map((seat): SceneCell => {
    const isOthers = seat.type === SeatType.taken && seat.studentId !== studentId;
    const usual: Look = seat.type === SeatType.locked ? 'locked' : isOthers ? 'taken' : 'free';
    return {
      x: seat.x,
      y: seat.y,
      look: seat.id === chosenId ? 'chosen' : usual,
      startsPair: leftHalves.has(seat),
      label: seat.studentName && ellipsize(seat.studentName, NAME_LENGTH),
    };
  });
  const [width, height] = [
    Math.max(...seats.map(({ x }) => x)),
    Math.max(...seats.map(({ y }) => y)),
  ];
  return { ...PICKER_SPACING, width, height, cells };
}
