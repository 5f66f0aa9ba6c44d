import type { menus } from '@shared/contract/menus';
import type { Handlers } from '../http/handler';

export const menuHandlers: Handlers<typeof menus> = {};
