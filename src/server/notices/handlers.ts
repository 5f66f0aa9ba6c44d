import type { notices } from '@shared/contract/notices';
import type { Handlers } from '../http/handler';

export const noticeHandlers: Handlers<typeof notices> = {};
