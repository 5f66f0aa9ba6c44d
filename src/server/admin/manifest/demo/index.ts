import type { DemoPart } from '@server/platform';
import { addAnnouncements } from './announcements';

export const parts: DemoPart[] = [[170, addAnnouncements]];
