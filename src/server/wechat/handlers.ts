import type { wechat } from '@shared/contract/wechat';
import type { Handlers } from '../http/handler';

export const wechatHandlers: Handlers<typeof wechat> = {};
