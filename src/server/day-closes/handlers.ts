import type { dayCloses } from '@shared/contract/day-closes';
import type { Handlers } from '../http/handler';

export const dayCloseHandlers: Handlers<typeof dayCloses> = {};
