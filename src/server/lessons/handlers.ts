import type { lessons } from '@shared/contract/lessons';
import type { Handlers } from '../http/handler';

export const lessonHandlers: Handlers<typeof lessons> = {};
