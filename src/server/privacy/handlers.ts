import type { privacy } from '@shared/contract/privacy';
import type { Handlers } from '../http/handler';

export const privacyHandlers: Handlers<typeof privacy> = {};
