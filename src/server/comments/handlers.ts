import type { comments } from '@shared/contract/comments';
import type { Handlers } from '../http/handler';

export const commentHandlers: Handlers<typeof comments> = {};
