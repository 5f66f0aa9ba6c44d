import type { board } from '@shared/planning';
import type { Handlers } from '@server/platform';
import { moveLesson } from './move';
import { undoMove } from './undo';
import { surroundingsOf, weekOf } from './view';

export const boardHandlers: Handlers<typeof board> = {
  week: weekOf,
  surroundings: surroundingsOf,
  move: moveLesson,
  undo: undoMove,
};
