import type { rollCalls } from '@shared/contract/roll-calls';
import type { Handlers } from '../http/handler';

export const rollCallHandlers: Handlers<typeof rollCalls> = {};
