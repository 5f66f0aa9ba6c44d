import { DAY_MS } from '@shared/platform';
import type { MessageStatus, NewsKind, NoticeKind } from '@shared/notices';
import { SHARED, UNRULED, type TableFacts } from '@server/platform';
import { CALLBACK_LIFE_MS } from '../wechat/callback';
import { CODE_LIFE_MS } from '../wechat/handlers';

interface WechatTables {
  /** The random text in a QR code, good for one binding. */
  wechatScene: {
    scene: string;
    studentId: string;
    guardianId: string | null;
    linkId: string | null;
    expireTime: string;
  };
  /** A parent's WeChat. It hears of the children whom its link covers, or else of its one child. */
  wechatBinding: {
    /** The scene that was scanned, if it still stands as that made it. */
    id: string;
    openid: string;
    /** Both are null where a release that did not record them made it. */
    guardianId: string | null;
    createTime: string | null;
    /** Exactly one of these is set. */
    linkId: string | null;
    studentId: string | null;
  };
  /** Callbacks already acted on, since WeChat repeats them. */
  wechatEvent: { fingerprint: string; createTime: string };
  /** Something that a child's parents may have to be told, once it has settled. */
  news: {
    id: string;
    kind: NewsKind;
    studentId: string;
    /** A lesson, a class whose times changed or to which the child is invited, or a pack or card that expires. */
    subjectId: string;
    /** JSON: the times as the family knew them. */
    was: string | null;
    dueTime: string;
    createTime: string;
  };
  /** The outbox: one notice to one parent. */
  message: {
    id: string;
    campusId: string;
    classId: string | null;
    studentId: string;
    batchId: string;
    kind: NoticeKind;
    text: string;
    /** JSON: the values for the template's fields. */
    facts: string;
    openid: string | null;
    /** Whose WeChat that is, in words. */
    recipient: string | null;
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
    /** Null for news, which has these two as its row in `news` had them. */
    senderId: string | null;
    subjectId: string | null;
    was: string | null;
    createTime: string;
  };
}

declare module '@server/platform' {
  interface Tables extends WechatTables {}
}

export const wechatTables: TableFacts<WechatTables> = {
  wechatScene: {
    ...SHARED,
    ofStudent: { isErased: true },
    life: { termMs: CODE_LIFE_MS },
  },
  wechatBinding: { ...SHARED, ofStudent: { label: '微信绑定', isErased: true } },
  wechatEvent: { ...SHARED, life: { ms: 2 * CALLBACK_LIFE_MS, restarts: true } },
  news: { ...SHARED, ofStudent: { isErased: true }, life: { ms: 30 * DAY_MS } },
  message: { ...UNRULED, ofStudent: { label: '微信通知', isErased: true } },
};
