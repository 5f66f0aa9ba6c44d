import { sql, type AliasableExpression, type RawBuilder } from 'kysely';
import { SendStatus, type Announcement, type Notice } from '@shared/admin';
import {
  containing,
  countReferring,
  type Context,
  type Db,
  type Keyword,
  type Query,
  type View,
} from '@server/platform';

export const ANNOUNCEMENT = { table: 'announcement', label: '公告' } as const;

type NoticeWords = Omit<Notice, 'id' | 'createTime'>;

function notices(db: Db, keyword: Keyword): Query<'announcement' | 'account', NoticeWords> {
  // The cast forgets that the sender may be missing, which NoticeWords still says.
  return db
    .selectFrom('announcement')
    .leftJoin('account', 'account.id', 'announcement.senderId')
    .select(['title as titile', 'content as msgContent', 'category as msgCategory', 'priority'])
    .select(['username as sender', 'realname as senderName', 'sendTime'])
    .where(containing(keyword, 'title')) as never;
}

/** What the caller's campuses have written, drafts included. */
export function authoredView({ db, caller }: Context, keyword?: Keyword): View<Announcement> {
  const addressees = (audience: string): RawBuilder<string | null> =>
    sql<string | null>`case audience when ${audience} then "addresseeIds" end`;
  const readers = (condition?: RawBuilder<boolean>): AliasableExpression<number> =>
    countReferring('announcementReader', 'announcementId', 'announcement.id', condition);
  return notices(db, keyword)
    .select([
      'announcement.id',
      'announcement.version',
      'announcement.createBy',
      'announcement.createTime',
    ])
    .select(['announcement.updateBy', 'announcement.updateTime', 'cancelTime'])
    .select([
      'audience as msgType',
      'announcement.status as sendStatus',
      'announcement.lastDay as endTime',
    ])
    .select([addressees('CAMPUS').as('schoolIds'), addressees('USER').as('userIds')])
    .select([readers().as('readerCount'), readers(sql`"readTime" is not null`).as('readCount')])
    .$if(!caller.isHeadOffice, (rows) => rows.where('campusId', 'in', ['', ...caller.campusIds]));
}

/** What has been released to the caller, and not revoked. */
export function receivedView(
  { db, caller }: Context,
  keyword?: Keyword,
): Query<'announcement' | 'account' | 'announcementReader', NoticeWords> {
  return notices(db, keyword)
    .innerJoin('announcementReader', 'announcementReader.announcementId', 'announcement.id')
    .where('announcementReader.userId', '=', caller.id)
    .where('announcement.status', '=', SendStatus.released);
}
