import { beforeEach, describe, expect, test } from 'vitest';
import { DAY_MS } from '@shared/platform';
import { contract } from '@shared/boot';
import type { ApiUser } from '../../support/servers/api-user';
import { START_MS, startWorld } from '../../support/servers/world';

const { announcements, inbox } = contract;
const { db, clock, as, admin, desk1, desk2, campus1, campus2, campus3, userIds } =
  await startWorld();
const manager = await as('manager1');

beforeEach(async () => {
  clock.now = START_MS;
  await db.deleteFrom('announcement').execute();
});

const words = { titile: '放假通知', msgContent: '<p>周一闭馆</p>', msgType: 'ALL' } as const;
const write = (fields = {}, by = admin) => by.call(announcements.add, { ...words, ...fields });

async function release(fields = {}, by = admin) {
  const { id } = await write(fields, by);
  await by.call(announcements.release, { id });
  return id;
}

const unreadTitles = async (reader: ApiUser) =>
  (await reader.call(inbox.unread)).anntMsgList.map(({ titile }) => titile);

test('a draft reaches nobody until released, is read once, and vanishes when revoked', async () => {
  const { id } = await write();
  expect(await unreadTitles(desk1)).toEqual([]);
  expect((await desk1.refusal(announcements.get, { id })).message).toContain('这条公告已被撤销');

  await admin.call(announcements.release, { id });
  expect(await unreadTitles(desk1)).toEqual(['放假通知']);
  const shown = await desk1.call(announcements.get, { id });
  expect(shown).toMatchObject({
    sender: 'admin',
    senderName: '沈望舒',
    sendTime: '2026-09-05 07:30:00',
  });
  expect(shown).not.toHaveProperty('userIds');

  await desk1.call(inbox.markRead, { announcementId: id });
  expect([await unreadTitles(desk1), await unreadTitles(desk2)]).toEqual([[], ['放假通知']]);
  expect((await desk1.call(inbox.list, {})).records).toMatchObject([{ anntId: id, readFlag: '1' }]);
  expect((await admin.call(announcements.list, {})).records).toMatchObject([
    { readCount: 1, sendStatus_dictText: '已发布' },
  ]);

  await admin.call(announcements.revoke, { id });
  expect(await unreadTitles(desk2)).toEqual([]);
  expect((await desk1.call(inbox.list, {})).total).toBe(0);
  expect((await desk1.refusal(announcements.get, { id })).message).toContain('这条公告已被撤销');
});

test('a released one must be revoked to be changed, and is then unread again', async () => {
  const id = await release();
  await desk1.call(inbox.markAllRead);
  for (const endpoint of [announcements.edit, announcements.remove, announcements.release]) {
    expect((await admin.refusal(endpoint, { id, titile: '改' })).message).toContain('发布');
  }
  await admin.call(announcements.revoke, { id });
  await admin.call(announcements.edit, { id, titile: '放假通知（更正）' });
  await admin.call(announcements.release, { id });
  expect(await unreadTitles(desk1)).toEqual(['放假通知（更正）']);

  await admin.call(announcements.revoke, { id });
  await admin.call(announcements.remove, { id });
  expect((await admin.call(announcements.list, {})).total).toBe(0);
});

test('it goes to the campuses or the staff named, and to no others', async () => {
  await release({ titile: '给校区', msgType: 'CAMPUS', schoolIds: campus2 });
  await release({ titile: '给个人', msgType: 'USER', userIds: `${userIds.get('desk1')},` });
  expect([await unreadTitles(desk1), await unreadTitles(desk2)]).toEqual([['给个人'], ['给校区']]);
});

test('the bell lists the newest five of each kind, counts them all, and drops those past their day', async () => {
  for (let number = 1; number <= 6; number++) await release({ titile: `第${number}条` });
  await release({ msgCategory: '2', endTime: '2026-09-05 18:00:00' });
  expect(await unreadTitles(desk1)).toEqual(['第6条', '第5条', '第4条', '第3条', '第2条']);
  expect(await desk1.call(inbox.unread)).toMatchObject({ anntMsgTotal: 6, sysMsgTotal: 1 });

  clock.now += DAY_MS;
  expect(await desk1.call(inbox.unread)).toMatchObject({ anntMsgTotal: 6, sysMsgTotal: 0 });
  expect((await desk1.call(inbox.list, { readFlag: 0, msgCategory: 2 })).total).toBe(1);
});

describe('a campus manager', () => {
  test.each([
    ['everyone', { msgType: 'ALL' }, 'msgType'],
    ['no campus', { msgType: 'CAMPUS' }, 'schoolIds'],
    ['another campus', { msgType: 'CAMPUS', schoolIds: `${campus1},${campus2}` }, 'schoolIds'],
    ['its staff', { msgType: 'USER', userIds: userIds.get('desk2') }, 'userIds'],
  ])('cannot address %s', async (_whom, audience, field) => {
    expect(await manager.refusal(announcements.add, { ...words, ...audience })).toMatchObject({
      field,
    });
  });

  test("writes to their own campuses, and cannot touch head office's", async () => {
    const own = await release({ msgType: 'CAMPUS', schoolIds: `${campus1},${campus3}` }, manager);
    const [draft, released] = [(await write()).id, await release()];
    expect((await manager.call(announcements.list, {})).records).toMatchObject([{ id: own }]);
    expect((await manager.refusal(announcements.get, { id: draft })).message).toContain(
      '这条公告已被撤销',
    );
    expect((await manager.refusal(announcements.release, { id: draft })).message).toContain(
      '公告不存在',
    );
    expect((await manager.refusal(announcements.revoke, { id: released })).message).toContain(
      '公告不存在',
    );
    expect((await desk2.refusal(announcements.get, { id: own })).message).toContain(
      '这条公告已被撤销',
    );
  });
});

test.each([
  ['<p onclick="x()" style="color:red">你好<script>x()</script></p>', '<p>你好</p>'],
  ['<p>图<img src=x onerror=x()><iframe src="/"></iframe></p>', '<p>图</p>'],
  [
    '<a href="javascript:x()">甲</a><a href="https://example.com/" target="_top">乙</a>',
    '甲<a href="https://example.com/">乙</a>',
  ],
  ['<p>1 &lt; 2 {{x}}</p>', '<p>1 &lt; 2 {{x}}</p>'],
])('%s is stored as %s', async (msgContent, stored) => {
  expect((await write({ msgContent })).msgContent).toBe(stored);
});

test('a body with no words is refused at its field', async () => {
  const refusal = await admin.refusal(announcements.add, {
    ...words,
    msgContent: '<p> </p><script>x</script>',
  });
  expect(refusal).toMatchObject({ field: 'msgContent', message: '请输入正文!' });
});
