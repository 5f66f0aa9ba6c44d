import type { attendance } from '@shared/contract/attendance';
import type { Handlers } from '../http/handler';

export const attendanceHandlers: Handlers<typeof attendance> = {};
