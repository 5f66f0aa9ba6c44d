import type { calendars } from '@shared/contract/calendars';
import type { Handlers } from '../http/handler';

export const calendarHandlers: Handlers<typeof calendars> = {};
