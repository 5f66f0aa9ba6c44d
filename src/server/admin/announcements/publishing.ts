import { SendStatus, type Announcement } from '@shared/admin';
import { deleteRows, newId, Refusal, rowsWith, updateRecord, type Context } from '@server/platform';
import { readersOf } from './audience';
import { ANNOUNCEMENT } from './view';

/** Its readers are fixed now. Released again after being revoked, it is unread again. */
export async function release(context: Context, announcement: Announcement): Promise<void> {
  const { db, caller, now, today } = context;
  const { id, titile, msgType, sendStatus, endTime } = announcement;
  if (sendStatus === SendStatus.released) throw new Refusal('这条公告已经发布过了');
  if (endTime && endTime < today) throw new Refusal('截止日期已过，请先修改');
  const userIds = await readersOf(context, announcement);
  if (userIds.length === 0) throw new Refusal('接收范围里没有在职的员工');

  await deleteRows(db, 'announcementReader', { announcementId: id });
  for (const userId of userIds) {
    await db
      .insertInto('announcementReader')
      .values({ id: newId(), announcementId: id, userId })
      .execute();
  }
  await updateRecord(
    context,
    ANNOUNCEMENT,
    { id },
    { status: SendStatus.released, senderId: caller.id, sendTime: now, cancelTime: null },
  );
  const cmd = msgType === 'ALL' ? 'topic' : 'user';
  context.pushes.push({ userIds, push: { cmd, msgId: id, msgTxt: titile } });
}

export async function revoke(context: Context, announcement: Announcement): Promise<void> {
  const { id, sendStatus } = announcement;
  if (sendStatus !== SendStatus.released) throw new Refusal('只有已发布的公告可以撤销');
  // A colleague may take it back only from an audience that they could have written to.
  if (!context.caller.isHeadOffice && announcement.sender !== context.caller.username) {
    await readersOf(context, announcement);
  }
  await updateRecord(
    context,
    ANNOUNCEMENT,
    { id },
    { status: SendStatus.revoked, cancelTime: context.now },
  );
  const readers = await rowsWith(context.db, 'announcementReader', { announcementId: id })
    .select('userId')
    .execute();
  context.pushes.push({ userIds: readers.map(({ userId }) => userId), push: { cmd: 'user' } });
}
