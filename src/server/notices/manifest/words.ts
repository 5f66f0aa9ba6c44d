import { plainly, type Words } from '@server/platform';

export const noticeWords: Words = {
  ...plainly({
    wechat: '家长微信',
    notice: '通知',
  }),
};
