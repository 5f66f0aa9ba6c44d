import type { DemoPart } from '@server/platform';
import { scheduleClasses } from './class-lessons';
import { addClasses } from './classes';

export const parts: DemoPart[] = [
  [20, addClasses],
  [50, scheduleClasses],
];
