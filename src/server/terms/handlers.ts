import type { terms } from '@shared/contract/terms';
import type { Handlers } from '../http/handler';

export const termHandlers: Handlers<typeof terms> = {};
