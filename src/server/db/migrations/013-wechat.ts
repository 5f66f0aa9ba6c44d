import type { Migration } from '../schema';

export const wechat: Migration = () => [];
