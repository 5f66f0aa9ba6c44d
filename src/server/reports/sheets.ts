import type { reportSheets } from '@shared/contract/report-sheets';
import type { Handlers } from '../http/handler';

export const reportSheetHandlers: Handlers<typeof reportSheets> = {};
