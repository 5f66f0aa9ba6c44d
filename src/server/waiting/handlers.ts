import type { waiting } from '@shared/contract/waiting';
import type { Handlers } from '../http/handler';

export const waitingHandlers: Handlers<typeof waiting> = {};
