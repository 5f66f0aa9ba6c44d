import type { chapters } from '@shared/contract/chapters';
import type { Handlers } from '../http/handler';

export const chapterHandlers: Handlers<typeof chapters> = {};
