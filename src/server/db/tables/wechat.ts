import type { Owners } from './columns';

export interface WechatTables {}

export const wechatOwners: Owners<WechatTables> = {};
