import type { leads } from '@shared/contract/leads';
import type { Handlers } from '../http/handler';

export const leadHandlers: Handlers<typeof leads> = {};
