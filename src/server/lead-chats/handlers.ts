import type { leadChats } from '@shared/contract/lead-chats';
import type { Handlers } from '../http/handler';

export const leadChatHandlers: Handlers<typeof leadChats> = {};
