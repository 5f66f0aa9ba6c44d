// The real uploader and Aliyun's own libraries against a stand-in.
import { beforeEach, expect, test } from 'vitest';
import { DAY_MS } from '@shared/platform';
import { contract } from '@shared/boot';
import { sweepUploads } from '@server/curriculum/videos/abandon';
import { pickedFile, Uploader } from '../../support/files/uploader';
import { CLIP, MIB, sha256Of } from '../../support/files/videos';
import { ossError, startVod } from '../../support/outside/vod';
import { startWorld } from '../../support/servers/world';

const { services, videos, videoUploads } = contract;
const { admin, db, dataDir, clock } = await startWorld();
const vod = await startVod();
const { bucket } = vod;

beforeEach(async () => {
  await admin.call(services.save, vod.settings);
  bucket.interfere = () => undefined;
  bucket.partsTaken.length = 0;
});

async function begin(content?: Uint8Array) {
  const [uploader, file] = [new Uploader(admin), await pickedFile('云课.mp4', content)];
  await uploader.add(file);
  async function expectWhole() {
    const video = await admin.call(videos.get, { id: (await uploader.reaches('done')).videoId! });
    expect(sha256Of(bucket.objects.get(video.aliVideoId!)!)).toBe(sha256Of(file.content));
    return video;
  }
  return { uploader, expectWhole };
}

async function stoppedAfterThreeParts() {
  bucket.interfere = (_method, query) =>
    Number(query.get('partNumber')) > 3 ? ossError(403, 'RequestTimeTooSkewed') : undefined;
  const begun = await begin();
  expect(await begun.uploader.reaches('failed')).toMatchObject({
    reason: expect.stringContaining('时间不准'),
    sentBytes: 3 * MIB,
  });
  bucket.interfere = () => undefined;
  return begun;
}

test('an upload outlasts its credentials, a busy bucket and a lost completion', async () => {
  const troubles = new Set(['expiry', 'busy', 'lost']);
  bucket.interfere = (method, query) => {
    if (query.get('partNumber') === '6' && troubles.delete('expiry')) bucket.tokens.clear();
    if (query.get('partNumber') === '2' && troubles.delete('busy')) return ossError(503, 'Busy');
    return method === 'POST' && query.has('uploadId') && troubles.delete('lost')
      ? 'drop'
      : undefined;
  };
  const { uploader, expectWhole } = await begin();
  expect(await expectWhole()).toMatchObject({ title: '云课.mp4', size: 7.5 * MIB });
  expect([troubles.size, bucket.partsTaken.length, uploader.partsSent]).toEqual([0, 8, []]);
});

test('after a restart only the missing parts go, and no credential was stored', async () => {
  const { uploader, expectWhole } = await stoppedAfterThreeParts();
  expect(uploader.stored).toContain('uploadId');
  expect(uploader.stored).not.toMatch(/token|invented/i);
  bucket.tokens.clear();
  uploader.restart();
  await expectWhole();
  expect(bucket.partsTaken).toHaveLength(8);
});

test('NoSuchUpload starts it over, and leaves no empty video at Aliyun', async () => {
  const { uploader, expectWhole } = await stoppedAfterThreeParts();
  bucket.uploads.clear();
  uploader.control('resume');
  await expectWhole();
  expect(bucket.partsTaken).toHaveLength(3 + 8);
  expect([...vod.titles.keys()]).toEqual([...bucket.objects.keys()]);
});

test('a removed upload and an abandoned one are both cleared at Aliyun', async () => {
  (await stoppedAfterThreeParts()).uploader.control('remove');
  await expect.poll(() => vod.titles.size, { timeout: 20_000 }).toBe(bucket.objects.size);
  expect(bucket.uploads.size).toBe(0);

  await admin.call(videoUploads.startAtVod, { name: '忘了.mp4', size: 9 });
  await sweepUploads(db, dataDir, clock.now + 7 * DAY_MS);
  expect(vod.titles.size).toBe(bucket.objects.size);
});

test('credentials are for one unfinished video, which the spec’s calls then register', async () => {
  const { id, aliVideoId } = await admin.call(videoUploads.startAtVod, { name: '甲.mp4', size: 9 });
  expect(await admin.call(videoUploads.credentials, {})).toMatchObject({
    accessKeyId: 'STS.invented',
    expiration: new Date(clock.now + 3_000_000).toISOString(),
    objectKey: aliVideoId,
  });
  expect((await admin.send(videos.add, { aliVideoId, title: '乙' })).body?.message).toBe(id);
  expect((await admin.refusal(videoUploads.credentials, { id })).message).toContain('已失效');
  expect((await admin.refusal(videos.streams, { id })).message).toContain('还在转码');

  vod.titles.set('made-elsewhere', '控制台上传的');
  const taken = await admin.call(videos.add, { aliVideoId: 'made-elsewhere' });
  expect((await admin.call(videos.get, { id: taken })).title).toBe('控制台上传的');
  expect((await admin.refusal(videos.add, { aliVideoId: 'none' })).message).toContain(
    '没有这个视频',
  );
});

test('a video that will never play is not said to be transcoding', async () => {
  const { id, aliVideoId } = await (await begin(CLIP)).expectWhole();
  const { definitions } = vod.transcoding;
  vod.transcoding.definitions = [];
  for (const [status, state, why] of [
    ['Transcoding', 'preparing', '还在转码'],
    ['TranscodeFail', 'failed', '转码失败'],
    ['Blocked', 'blocked', '屏蔽'],
    ['Normal', 'ready', '转码模板'],
  ] as const) {
    vod.transcoding.status = status;
    expect(await admin.call(videos.states, { ids: id })).toEqual({ [id]: state });
    expect((await admin.refusal(videos.streams, { id })).message).toContain(why);
  }
  vod.transcoding.definitions = definitions;
  vod.titles.delete(aliVideoId!);
  expect(await admin.call(videos.states, { ids: id })).toEqual({ [id]: 'missing' });
});

test('it plays in LD and FD or whatever there is, and says why when it cannot', async () => {
  const { id, aliVideoId } = await (await begin(CLIP)).expectWhole();
  const definitions = async () =>
    (await admin.call(videos.streams, { id })).map(({ definition }) => definition);
  expect(await admin.call(services.test, { service: 'vod' })).toContain('接受了');
  expect(await definitions()).toEqual(['LD', 'FD']);
  expect(await admin.call(videos.playAuth, { videoId: aliVideoId! })).toEqual({
    playAuth: `auth-${aliVideoId}`,
    videoMeta: { title: '云课.mp4' },
  });

  vod.transcoding.definitions = ['OD'];
  await admin.call(services.save, { ...vod.settings, isEnabled: false });
  expect(await definitions()).toEqual(['OD']);
  expect(await admin.call(videoUploads.destination, {})).toBe('server');

  await admin.call(services.save, { ...vod.settings, secrets: { accessKeySecret: 'wrong' } });
  expect((await admin.refusal(videos.streams, { id })).message).toMatch(/^缺少播放鉴权参数：/);
  await admin.call(services.clear, { service: 'vod' });
  expect((await admin.refusal(videos.streams, { id })).message).toMatch(/^缺少播放授权参数：/);
});
