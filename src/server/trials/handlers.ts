import type { trials } from '@shared/contract/trials';
import type { Handlers } from '../http/handler';

export const trialHandlers: Handlers<typeof trials> = {};
