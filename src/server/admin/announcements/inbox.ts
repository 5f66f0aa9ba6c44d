import { sql } from 'kysely';
import type { Page } from '@shared/platform';
import { Category, type inbox, type Notice } from '@shared/admin';
import { paginate, type Context, type Handlers } from '@server/platform';
import { receivedView } from './view';

const SHOWN_UNDER_THE_BELL = 5;

function newestUnread(context: Context, category: string): Promise<Page<Notice>> {
  const unread = receivedView(context)
    .select(['announcement.id', 'announcement.createTime'])
    .where('category', '=', category)
    .where('readTime', 'is', null)
    .where((eb) =>
      eb('announcement.lastDay', 'is', null).or('announcement.lastDay', '>=', context.today),
    );
  return paginate(context.db, unread, {
    pageNo: 1,
    pageSize: SHOWN_UNDER_THE_BELL,
    sort: { field: 'sendTime', order: 'desc' },
    conditions: [],
  });
}

async function markRead(
  { db, caller, now, pushes }: Context,
  announcementId?: string,
): Promise<void> {
  let copies = db
    .updateTable('announcementReader')
    .set({ readTime: now })
    .where('userId', '=', caller.id)
    .where('readTime', 'is', null);
  if (announcementId) copies = copies.where('announcementId', '=', announcementId);
  await copies.execute();
  // The tray, and any other desk where they are signed in, count again.
  pushes.push({ userIds: [caller.id], push: { cmd: 'user' } });
}

export const inboxHandlers: Handlers<typeof inbox> = {
  async unread(_input, context) {
    const notices = await newestUnread(context, Category.notice);
    const system = await newestUnread(context, Category.system);
    return {
      anntMsgList: notices.records,
      anntMsgTotal: notices.total,
      sysMsgList: system.records,
      sysMsgTotal: system.total,
    };
  },

  list(input, context) {
    const copies = receivedView(context, input.keyword).select([
      'announcementReader.id',
      'announcement.id as anntId',
      'userId',
      // A copy is made at release.
      sql<string>`"sendTime"`.as('createTime'),
      sql<string>`case when "readTime" is null then '0' else '1' end`.as('readFlag'),
    ]);
    return paginate(context.db, copies, input);
  },

  markRead: ({ announcementId }, context) => markRead(context, announcementId),
  markAllRead: (_input, context) => markRead(context),
};
