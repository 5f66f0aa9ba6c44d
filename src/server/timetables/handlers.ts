import type { timetables } from '@shared/contract/timetables';
import type { Handlers } from '../http/handler';

export const timetableHandlers: Handlers<typeof timetables> = {};
