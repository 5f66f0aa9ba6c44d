import type { DemoPart } from '@server/platform';
import { addRollover } from './rollovers';

export const parts: DemoPart[] = [[196, addRollover]];
