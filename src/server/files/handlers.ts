import type { files } from '@shared/contract/files';
import type { Handlers } from '../http/handler';

export const fileHandlers: Handlers<typeof files> = {};
