// The real uploader against the real server.
import { appendFile, readdir, readFile, rename, rm, symlink, truncate } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { DAY_MS } from '@shared/platform';
import { handOver } from '@shared/admin';
import { videos, videoUploads } from '@shared/curriculum';
import { countOf } from '@server/platform';
import { sweepUploads } from '@server/curriculum/videos/abandon';
import { pickedFile, UNREACHABLE, Uploader } from '../../support/files/uploader';
import { CLIP, MIB, sampleMp4, sha256Of } from '../../support/files/videos';
import { DEMO_PASSWORD } from '../../support/servers/api-user';
import { startWorld } from '../../support/servers/world';

const { as, admin, db, dataDir, clock } = await startWorld();
const { start, putPart, progress, complete } = videoUploads;
const ALL_PARTS = [1, 2, 3, 4, 5, 6, 7, 8];

const sorted = (numbers: number[]) => numbers.toSorted((a, b) => a - b);
const unfinishedCount = () =>
  countOf(db.selectFrom('video').where('unfinishedSince', 'is not', null));
const leftovers = async () =>
  (await readdir(join(dataDir, 'files'), { recursive: true })).filter((name) => name.includes('.'));

async function expectWhole(uploader: Uploader, content: Uint8Array) {
  const { videoId } = await uploader.reaches('done');
  const served: unknown = await admin.call(videos.play, { id: videoId! });
  expect(sha256Of(served as Uint8Array)).toBe(sha256Of(content));
  expect([await leftovers(), await unfinishedCount(), uploader.stored]).toEqual([[], 0, '[]']);
}

/** An upload whose network went after three parts. */
async function interrupted() {
  const [uploader, file] = [new Uploader(admin), await pickedFile('第一课.mp4')];
  let isDown = false;
  uploader.interfere = (_endpoint, { number }) =>
    Number(number) > 3
      ? ((isDown = true), UNREACHABLE)
      : isDown && !number
        ? UNREACHABLE
        : undefined;
  await uploader.add(file);
  expect(await uploader.reaches('offline')).toMatchObject({ sentBytes: 3 * MIB });
  return { uploader, file, reconnect: () => (uploader.interfere = () => undefined) };
}

test('a file goes five parts at a time, and only its start and end are logged', async () => {
  const [uploader, file] = [new Uploader(admin), await pickedFile('第一课.mp4')];
  const logged = () =>
    Promise.all([countOf(db.selectFrom('audit')), countOf(db.selectFrom('request'))]);
  const [audits, answers] = await logged();
  const held: (() => void)[] = [];
  uploader.interfere = (endpoint) =>
    endpoint === putPart ? new Promise<void>((release) => held.push(release)) : undefined;
  await uploader.add(file);
  await vi.waitFor(() => expect(held).toHaveLength(5), 20_000);
  expect((await admin.call(videos.list, {})).total).toBe(0);
  expect(held).toHaveLength(5);

  uploader.interfere = () => undefined;
  for (const release of held) release();
  await expectWhole(uploader, file.content);
  expect(sorted(uploader.partsSent)).toEqual(ALL_PARTS);
  expect(await logged()).toEqual([audits + 2, answers]);
  expect((await admin.call(videos.list, {})).records).toMatchObject([
    { title: '第一课.mp4', size: 7.5 * MIB, aliVideoId: null },
  ]);
});

test('a part is retried three times, two seconds apart, before the failure is reported', async () => {
  const [uploader, file] = [new Uploader(admin), await pickedFile('a.mp4')];
  const message = '服务器的磁盘空间不足，没有保存。请联系管理员';
  uploader.interfere = (_endpoint, { number }) =>
    number === 8 ? { status: 500, body: { success: false, message } } : undefined;
  await uploader.add(file);
  expect(await uploader.reaches('failed')).toMatchObject({ reason: message, sentBytes: 7 * MIB });
  expect(uploader.waits).toEqual([2000, 2000, 2000]);

  uploader.interfere = () => undefined;
  uploader.control('resume');
  await expectWhole(uploader, file.content);
  expect(sorted(uploader.partsSent)).toEqual(ALL_PARTS);
});

test('a part damaged on the way is sent again, and so is a completion whose answer was lost', async () => {
  const [uploader, file] = [new Uploader(admin), await pickedFile('a.mp4')];
  uploader.interfere = async (endpoint, input) => {
    if (input['number'] === 2 && !uploader.partsSent.includes(2))
      input['file'] = new File([new Uint8Array(MIB)], 'part');
    if (endpoint !== complete) return undefined;
    uploader.interfere = () => undefined;
    await admin.send(endpoint, input);
    return UNREACHABLE;
  };
  await uploader.add(file);
  await expectWhole(uploader, file.content);
  expect(sorted(uploader.partsSent)).toEqual([1, 2, ...ALL_PARTS.slice(1)]);
});

test('it goes on by itself when the network is back', async () => {
  const { uploader, file, reconnect } = await interrupted();
  reconnect();
  await expectWhole(uploader, file.content);
  expect(sorted(uploader.partsSent)).toEqual(ALL_PARTS);
});

test('a paused upload stays paused through a restart, and lets the next one go', async () => {
  const { uploader, file, reconnect } = await interrupted();
  uploader.control('pause');
  reconnect();
  await uploader.add(await pickedFile('短片.mp4', CLIP));
  await uploader.reaches('done');
  uploader.restart();
  expect(uploader.statuses).toMatchObject([{ state: 'paused', sentBytes: 3 * MIB }]);

  uploader.partsSent.length = 0;
  uploader.control('resume');
  await expectWhole(uploader, file.content);
  expect(sorted(uploader.partsSent)).toEqual([4, 5, 6, 7, 8]);
});

test('a file that is away can come back; one that has changed starts over, when asked', async () => {
  const { uploader, file, reconnect } = await interrupted();
  await rename(file.path, `${file.path}.away`);
  expect((await uploader.reaches('failed')).reason).toContain('读不到这个文件');
  reconnect();
  await appendFile(`${file.path}.away`, 'more');
  await rename(`${file.path}.away`, file.path);
  uploader.restart();
  expect((await uploader.reaches('failed')).reason).toContain('被改动过');
  expect([await leftovers(), uploader.partsSent.length]).toEqual([[], 3]);

  uploader.control('resume');
  await expectWhole(uploader, await readFile(file.path));
});

test('cancelling drops the parts and the progress; removing drops the entry too', async () => {
  const { uploader, reconnect } = await interrupted();
  uploader.control('pause');
  reconnect();
  uploader.control('cancel');
  expect(uploader.statuses).toMatchObject([{ state: 'cancelled', sentBytes: 0 }]);
  await expect.poll(unfinishedCount, { timeout: 20_000 }).toBe(0);
  expect(await leftovers()).toEqual([]);
  uploader.control('remove');
  expect([uploader.statuses, uploader.stored]).toEqual([[], '[]']);
});

test('parts left for a week are swept, and the upload then starts over', async () => {
  const { uploader, file, reconnect } = await interrupted();
  uploader.control('pause');
  await sweepUploads(db, dataDir, clock.now + 6 * DAY_MS);
  expect(await leftovers()).toHaveLength(2);
  await sweepUploads(db, dataDir, clock.now + 7 * DAY_MS);
  expect([await leftovers(), await unfinishedCount()]).toEqual([[], 0]);

  reconnect();
  uploader.control('resume');
  await expectWhole(uploader, file.content);
  expect(uploader.partsSent).toHaveLength(3 + 8);
});

test('a full disk is named, and counts no part', async ({ skip }) => {
  skip(process.platform !== 'linux', 'Linux only: it takes /dev/full');
  const { id } = await admin.call(start, { name: '满.mp4', size: CLIP.length });
  const partial = (await leftovers()).find((name) => name.endsWith('.partial'))!;
  await rm(join(dataDir, 'files', partial));
  await symlink('/dev/full', join(dataDir, 'files', partial));
  const { body } = await admin.send(putPart, { id, number: 1, file: new File([CLIP], 'part') });
  expect(body?.message).toContain('磁盘空间不足');
  expect(await admin.call(progress, { id })).toEqual({ parts: [] });
  await admin.call(videoUploads.abort, { id });
});

test('empty, oversized and wrong files are refused by the desk and by the server', async () => {
  const uploader = new Uploader(admin);
  for (const [name, size, message] of [
    ['空.mp4', 0, '不能上传空文件'],
    ['大.mp4', 10_000 * MIB + 1, '文件超过 10000 个分片'],
    ['课.avi', 9, '该文件格式不满足要求'],
  ] as const) {
    const source = { name, path: (await pickedFile(name, Buffer.of())).path };
    // Sparse, so it takes no room.
    await truncate(source.path, size);
    expect(await uploader.add(source)).toMatchObject({ reason: expect.stringContaining(message) });
    expect((await admin.refusal(start, { name, size })).message).toContain(message);
  }
  await uploader.add(await pickedFile('其实是文字.mp4', Buffer.from('not a video at all')));
  expect((await uploader.reaches('failed')).reason).toContain('该文件格式不满足要求');
});

test('the server takes only parts that fit, and completes only a whole file', async () => {
  const content = sampleMp4(MIB + 10);
  const { id } = await admin.call(start, { name: '乙.mp4', size: content.length });
  const part = (number: number, bytes: Uint8Array<ArrayBuffer>) => ({
    id,
    number,
    file: new File([bytes], 'part'),
  });
  await admin.call(putPart, part(2, content.subarray(MIB)));
  for (const wrong of [part(1, content.subarray(0, 10)), part(3, content.subarray(MIB))])
    expect((await admin.refusal(putPart, wrong)).message).toContain('大小与文件不符');
  expect(await admin.call(progress, { id })).toEqual({ parts: [2] });
  expect((await admin.refusal(complete, { id })).message).toBe('还差 1 个分片');
  expect((await admin.refusal(videos.play, { id })).message).toBe('视频不存在');

  await admin.call(putPart, part(1, content.subarray(0, MIB)));
  await admin.call(complete, { id });
  for (const endpoint of [putPart, videoUploads.abort])
    expect((await admin.refusal(endpoint, part(2, new Uint8Array(10)))).message).toContain(
      '已经上传完成',
    );
});

test('under the lock a video that has begun finishes, and the next waits for the unlock', async () => {
  const desk = await as('admin');
  const uploader = new Uploader(desk);
  uploader.interfere = async (_endpoint, { number }) => {
    if (number === 1) await desk.call(handOver.lock);
  };
  await uploader.add(await pickedFile('锁屏前.mp4'));
  await uploader.reaches('done');
  uploader.interfere = () => undefined;
  await uploader.add(await pickedFile('锁屏后.mp4'));
  expect((await uploader.reaches('offline')).reason).toContain('已锁屏');
  await desk.call(handOver.take, { username: 'admin', password: DEMO_PASSWORD });
  await uploader.reaches('done');
});
