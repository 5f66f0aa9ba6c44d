import { notices } from '../sending/contract';
import { wechat } from '../wechat';
import type { noticeMenu } from './menu';

declare module '@shared/platform' {
  interface Areas {
    notices: { menu: typeof noticeMenu; topics: 'notice' };
  }
}

export const noticeCalls = { wechat, notices };
