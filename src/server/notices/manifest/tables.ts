import type { MessageStatus, NoticeKind } from '@shared/notices';
import type { Owners } from '@server/platform';

export interface WechatTables {
  /** The random text in a QR code, good for one binding. */
  wechatScene: { scene: string; studentId: string; expireTime: string };
  /** Callbacks already acted on, since WeChat repeats them. */
  wechatEvent: { fingerprint: string; createTime: string };
  /** The outbox: one notice to one family. */
  message: {
    id: string;
    campusId: string;
    classId: string;
    studentId: string;
    batchId: string;
    kind: NoticeKind;
    text: string;
    /** JSON: the values for the template's fields. */
    facts: string;
    openid: string | null;
    status: MessageStatus;
    reason: string | null;
    /** WeChat's own code and words for the last refusal. */
    wechatError: string | null;
    dueTime: string;
    /** When the first attempt was made whose outcome nobody knows. */
    doubtTime: string | null;
    expireTime: string;
    attempts: number;
    wechatId: string | null;
    senderId: string;
    createTime: string;
  };
}

export const wechatOwners: Owners<WechatTables> = {
  wechatScene: 'global',
  wechatEvent: 'global',
  message: 'campus',
};
