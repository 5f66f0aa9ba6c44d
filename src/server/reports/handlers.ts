import type { reports } from '@shared/contract/reports';
import type { Handlers } from '../http/handler';

export const reportHandlers: Handlers<typeof reports> = {};
