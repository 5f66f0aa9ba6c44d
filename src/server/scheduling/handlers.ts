import type { scheduling } from '@shared/contract/scheduling';
import type { Handlers } from '../http/handler';

export const schedulingHandlers: Handlers<typeof scheduling> = {};
