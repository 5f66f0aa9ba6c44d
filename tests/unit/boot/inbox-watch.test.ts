import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { Reply } from '@shared/platform';
import { freshNotices, type Notice } from '@shared/admin';
import { InboxWatch } from '@shared/host/inbox-watch';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const pass = (seconds: number) => vi.advanceTimersByTimeAsync(seconds * 1000);

/** The timing alone; the socket itself is tested against the server. */
async function watch() {
  const sockets: (EventTarget & { sent: string[] })[] = [];
  const server = {
    reply: { status: 200, body: { success: true } } as Reply,
    askedAt: [] as number[],
  };
  const startedAt = Date.now();
  const onLoginEnded = vi.fn();
  const watching = new InboxWatch({
    request() {
      server.askedAt.push((Date.now() - startedAt) / 1000);
      return Promise.resolve(server.reply);
    },
    openSocket() {
      const sent: string[] = [];
      const socket = Object.assign(new EventTarget(), {
        sent,
        send: (text: string) => sent.push(text),
        close() {},
      });
      sockets.push(socket);
      return Promise.resolve(socket as never);
    },
    onUnread() {},
    onSeatsChanged() {},
    onChanged() {},
    onLocked() {},
    onLoginEnded,
  });
  await pass(0);
  const tell = (type: string, data?: string) =>
    sockets.at(-1)!.dispatchEvent(new MessageEvent(type, { data }));
  tell('open');
  await pass(0);
  server.askedAt.length = 0;
  return { watching, sockets, server, tell, onLoginEnded };
}

test('it beats every 20 s, and gives up a socket whose beat goes unanswered', async () => {
  const { watching, sockets, tell } = await watch();
  await pass(20);
  tell('message', '{"cmd":"heartcheck"}');
  await pass(20);
  expect([sockets[0]!.sent, watching.isOpen]).toEqual([['HeartBeat', 'HeartBeat'], true]);
  await pass(24);
  expect([sockets.length, watching.isOpen]).toEqual([1, false]);
  await pass(1);
  expect(sockets).toHaveLength(2);
});

test('a failed reading is retried ever more slowly, and never given up', async () => {
  const { server, tell } = await watch();
  server.reply = { status: 'unreachable', body: null };
  tell('message', '{"cmd":"topic"}');
  await pass(215);
  expect(server.askedAt).toEqual([0, 6, 18, 42, 90, 150, 210]);
});

test('with no socket it finds an ended login by asking, says so once and stops', async () => {
  const { server, tell, onLoginEnded } = await watch();
  server.reply = { status: 401, body: null };
  tell('message', 'not JSON');
  tell('close');
  await pass(600);
  expect([server.askedAt, onLoginEnded.mock.calls]).toEqual([[5], [['refused']]]);
});

test('each notice is fresh once, and an old one that surfaces later is not', () => {
  const unread = (...notices: [string, string][]) => ({
    anntMsgList: notices.map(([id, sendTime]) => ({ id, sendTime }) as Notice),
    anntMsgTotal: 0,
    sysMsgList: [],
    sysMsgTotal: 0,
  });
  const first = freshNotices(unread(['b', '09:01']));
  const second = freshNotices(unread(['c', '09:01'], ['b', '09:01'], ['a', '09:00']), first.mark);
  const third = freshNotices(unread(['c', '09:01'], ['b', '09:01']), second.mark);
  expect([first, second, third].map(({ fresh }) => fresh.map(({ id }) => id))).toEqual([
    ['b'],
    ['c'],
    [],
  ]);
});
