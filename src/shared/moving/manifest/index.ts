import { moves } from '../contract';
import { moveOut } from '../out';
import type { movingMenu } from './menu';

declare module '@shared/platform' {
  interface Areas {
    moving: { menu: typeof movingMenu; topics: 'move' };
  }
}

export const movingCalls = { moves, moveOut };
