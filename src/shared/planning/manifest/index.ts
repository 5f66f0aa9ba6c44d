import { campusHours } from '../hours/contract';
import type { planningMenu } from './menu';

declare module '@shared/platform' {
  interface Areas {
    planning: { menu: typeof planningMenu; topics: 'hours' };
  }
}

export const planningCalls = {
  campusHours,
};
