import type { finder } from '@shared/contract/finder';
import type { Handlers } from '../http/handler';

export const finderHandlers: Handlers<typeof finder> = {};
