import type { Owners, Stamps } from '@server/platform';

export interface AnnouncementTables {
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
export const announcementOwners: Owners<AnnouncementTables> = {
  announcement: 'global',
  announcementReader: 'global',
};
