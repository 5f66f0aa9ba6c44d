import type { leave } from '@shared/contract/leave';
import type { Handlers } from '../http/handler';

export const leaveHandlers: Handlers<typeof leave> = {};
