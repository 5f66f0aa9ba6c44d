import { randomBytes } from 'node:crypto';
import { DAY_MS, timestampOf } from '@shared/platform';
import type { wechat } from '@shared/notices';
import { deleteRows, Refusal, type Handlers } from '@server/platform';
import {
  createQrCode,
  maySetUpServices,
  publicAddressOf,
  settingsOf,
  WechatFailure,
} from '@server/admin';
import { refuseIfAnonymised, requireStudent } from '@server/students';
import { bind } from './binding';

// Long enough to send a picture of it to a parent who is not at the desk.
export const CODE_LIFE_MS = DAY_MS;

export const wechatHandlers: Handlers<typeof wechat> = {
  createCode: {
    async prepare({ studentId }, { db: outside, unruled, epochMs, caller, installation }) {
      await requireStudent(outside, studentId);
      await refuseIfAnonymised(unruled, studentId);
      const settings = await settingsOf(outside, installation.dataDir, 'wechat');
      if (!settings || !(await publicAddressOf(outside))) {
        throw new Refusal(
          '本机构还没有开通微信通知。请管理员在“登录与外部服务”里设置公网地址和微信服务号',
        );
      }
      const scene = randomBytes(24).toString('hex');
      const url = await createQrCode(settings, epochMs, scene, CODE_LIFE_MS).catch(
        (error: unknown) => {
          const { message, inFull } = WechatFailure.caught(error);
          throw new Refusal(`二维码没有生成：${maySetUpServices(caller) ? inFull : message}`);
        },
      );
      const expireTime = timestampOf(epochMs + CODE_LIFE_MS);
      return async ({ unruled: db }) => {
        // Again, since WeChat may have taken its time.
        await refuseIfAnonymised(db, studentId);
        await db.insertInto('wechatScene').values({ scene, studentId, expireTime }).execute();
        return { url, expireTime };
      };
    },
  },

  async unbind({ studentId }, context) {
    const { db } = context;
    await requireStudent(db, studentId);
    await deleteRows(db, 'wechatScene', { studentId });
    await bind(context, studentId, null);
  },
};
