import type { suspensions } from '@shared/contract/suspensions';
import type { Handlers } from '../http/handler';

export const suspensionHandlers: Handlers<typeof suspensions> = {};
