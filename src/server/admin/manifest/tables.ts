import { DAY_MS, limits } from '@shared/platform';
import { SHARED, type Flag, type Stamps, type TableFacts } from '@server/platform';

interface AdminTables {
  loginFailure: { id: string; username: string; address: string; createTime: string };
  /** Something throttled that a visitor did; `subject` is an address or a phone number. */
  attempt: { id: string; kind: string; subject: string; createTime: string };
  smsCode: {
    phone: string;
    purpose: string;
    userId: string | null;
    codeHash: string;
    triesLeft: number;
    expireTime: string;
  };
  /** `settings` and `secrets` are JSON objects of text. */
  service: Stamps & {
    code: string;
    name: string;
    isEnabled: Flag;
    settings: string;
    secrets: string;
  };
  announcement: Stamps & {
    /** Where it was written. Its readers may be anywhere. */
    campusId: string;
    title: string;
    /** Sanitised HTML. */
    content: string;
    priority: string;
    category: string;
    audience: string;
    /** The ids of its campuses or users, joined by commas. */
    addresseeIds: string | null;
    /** After it, the bell no longer counts it. */
    lastDay: string | null;
    status: string;
    senderId: string | null;
    sendTime: string | null;
    cancelTime: string | null;
  };
  /** One for each reader, made at release. */
  announcementReader: {
    id: string;
    announcementId: string;
    userId: string;
    readTime: string | null;
  };
}

// Global, since head office writes to every campus; the handlers limit authors and readers.
declare module '@server/platform' {
  interface Tables extends AdminTables {}
}

export const adminTables: TableFacts<AdminTables> = {
  loginFailure: { ...SHARED, life: { ms: limits.failedLoginWindowMs } },
  attempt: { ...SHARED, life: { ms: DAY_MS } },
  smsCode: { ...SHARED, life: { termMs: limits.smsCodeLifeMs } },
  service: { ...SHARED, named: ['外部服务', 'name'] },
  announcement: { ...SHARED, named: ['公告', 'title'] },
  announcementReader: SHARED,
};
