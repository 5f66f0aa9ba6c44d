import { campusHours } from '../hours/contract';
import { rollovers } from '../rollover/contract';
import type { planningMenu } from './menu';

declare module '@shared/platform' {
  interface Areas {
    planning: { menu: typeof planningMenu; topics: 'hours' | 'rollover' };
  }
}

export const planningCalls = {
  campusHours,
  rollovers,
};
