import type { holidays } from '@shared/contract/holidays';
import type { Handlers } from '../http/handler';

export const holidayHandlers: Handlers<typeof holidays> = {};
