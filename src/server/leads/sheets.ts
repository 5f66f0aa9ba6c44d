import type { leadSheets } from '@shared/contract/lead-sheets';
import type { Handlers } from '../http/handler';

export const leadSheetHandlers: Handlers<typeof leadSheets> = {};
