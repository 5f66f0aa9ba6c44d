import { existsSync } from 'node:fs';
import { appendFile, rm, truncate } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { NO_PERMISSION, TOKEN_HEADER } from '@shared/platform';
import { contract } from '@shared/boot';
import { placeOf } from '@server/platform';
import { CLIP, MIB } from '../../support/files/videos';
import { startWorld } from '../../support/servers/world';

const { lessons, videos, videoUploads } = contract;
const { admin, as, url, db, dataDir, course, userIds } = await startWorld();
const teacher = await as('teacher1');

async function addVideo(name: string) {
  const { id } = await admin.call(videoUploads.start, { name, size: CLIP.length });
  await admin.call(videoUploads.putPart, { id, number: 1, file: new File([CLIP], 'part') });
  await admin.call(videoUploads.complete, { id });
  const row = db.selectFrom('video').select('storedAs').where('id', '=', id);
  return { id, place: placeOf(dataDir, (await row.executeTakeFirstOrThrow()).storedAs!) };
}

const aLesson = { courseId: course.id, title: '认识颜色', sortNo: 1, petal: 1 };

test('a lesson shows its video, which can be renamed but not deleted meanwhile', async () => {
  const { id, place } = await addVideo('三原色.mp4');
  await addVideo('线条.mp4');
  const lesson = await admin.call(lessons.add, { ...aLesson, videoId: id, durationSeconds: 8 });
  await admin.call(videos.edit, { id, title: '红黄蓝' });
  expect(await admin.call(lessons.edit, { id: lesson.id, petal: 2 })).toMatchObject({
    videoId: id,
    videoTitle: '红黄蓝',
    durationSeconds: 8,
  });
  expect((await admin.call(videos.list, { title: '黄' })).records).toMatchObject([
    { id, lessonCount: 1 },
  ]);
  expect((await admin.refusal(videos.remove, { id })).message).toBe(
    '创意美术的“认识颜色”在使用这个视频，不能删除',
  );

  const cleared = await admin.call(lessons.edit, { id: lesson.id, videoId: null });
  expect(cleared).toMatchObject({ videoId: null, durationSeconds: null });
  await admin.call(videos.remove, { id });
  await expect.poll(() => existsSync(place), { timeout: 20_000 }).toBe(false);
});

test('an unfinished video is for no lesson, and for nobody but its uploader', async () => {
  const { id } = await admin.call(videoUploads.start, { name: '半个.mp4', size: 9000 * MIB });
  expect((await admin.refusal(lessons.add, { ...aLesson, videoId: id })).field).toBe('videoId');
  expect((await teacher.refusal(videoUploads.abort, { id })).message).toBe(NO_PERMISSION);

  const uploaderId = userIds.get('teacher1')!;
  await db.updateTable('video').set({ uploaderId }).where('id', '=', id).execute();
  const { putPart, progress, complete, abort } = videoUploads;
  const part = { id, number: 1, file: new File([CLIP], 'part') };
  for (const endpoint of [putPart, progress, complete, abort])
    expect((await admin.refusal(endpoint, part)).message).toContain('已失效');
});

test('a teacher can seek anywhere in a video, past 4 GiB too, and is told if it is lost', async () => {
  const { id, place } = await addVideo('长片.mp4');
  await truncate(place, 5000 * MIB);
  await appendFile(place, 'the end');
  const [stream] = await teacher.call(videos.streams, { id });
  const headers = { [TOKEN_HEADER]: teacher.token!, range: `bytes=${5000 * MIB + 4}-` };
  const answer = await fetch(url + stream!.url, { headers });
  expect([answer.status, answer.headers.get('content-type'), await answer.text()]).toEqual([
    206,
    'video/mp4',
    'end',
  ]);

  await rm(place);
  expect((await teacher.refusal(videos.streams, { id })).message).toMatch(/^缺少播放地址参数：/);
});
