import type { services } from '@shared/contract/services';
import type { Handlers } from '../http/handler';

export const serviceHandlers: Handlers<typeof services> = {};
