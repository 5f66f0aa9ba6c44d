import type { DemoPart } from '@server/platform';

export const parts: DemoPart[] = [];
