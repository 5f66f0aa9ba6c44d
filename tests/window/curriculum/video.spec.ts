import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { createServer, request as forward } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { contract } from '@shared/boot';
import { MIB, sampleMp4, sha256Of } from '../../support/files/videos';
import { ApiUser } from '../../support/servers/api-user';
import type { Desk } from '../../support/window/desk';
import { expect, test } from '../../support/window/fixtures';

const { courses, lessons, videos, videoUploads } = contract;

/** The network to the server, on which the parts after `lastPart` hang for ever. */
async function startGate(target: string) {
  const gate = { url: '', lastPart: Infinity, passed: [] as number[] };
  const server = createServer((request, response) => {
    void buffer(request).then((body) => {
      const { url, method, headers } = request;
      if (url === videoUploads.putPart.path) {
        const number = Number(/name="number"\s+(\d+)/.exec(body.toString('latin1'))![1]);
        if (number > gate.lastPart) return;
        gate.passed.push(number);
      }
      forward(target + url, { method, headers: { ...headers, upgrade: '' } }, (answer) =>
        answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
      )
        .on('error', () => response.destroy())
        .end(body);
    }, response.destroy.bind(response));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  gate.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return gate;
}

/** Electron cannot be asked for the taskbar's progress, so this notes what the window is told. */
async function watchTaskbar({ app }: Desk) {
  await app.evaluate(({ BrowserWindow }) => {
    const window = BrowserWindow.getAllWindows()[0]!;
    const show = window.setProgressBar.bind(window);
    window.setProgressBar = (progress, ...options) => {
      Reflect.set(globalThis, 'taskbar', progress);
      show(progress, ...options);
    };
  });
  return () => app.evaluate(() => Reflect.get(globalThis, 'taskbar') as number);
}

test('a video outlives a killed app, arrives whole, and plays in its lesson', async ({
  launch,
  home,
  server,
}) => {
  const [content, path] = [sampleMp4(7.5 * MIB), join(home, '第二课.mp4')];
  await writeFile(path, content);
  const admin = await ApiUser.signedIn(server.url, 'admin');
  const course = (await admin.call(courses.list, {})).records.find(
    ({ includeOnLineType, isOneToOne }) => includeOnLineType === 0 && !isOneToOne,
  )!;
  const lesson = (await admin.call(lessons.ofCourse, { courseId: course.id }))[1]!;
  const lessonPage = `/studentCourse/lessonDetail?lessonId=${lesson.id}`;
  const gate = await startGate(server.url);
  gate.lastPart = 3;

  const first = await launch();
  await first.connectTo(gate.url);
  await first.signInAs('admin');
  const firstTaskbar = await watchTaskbar(first);
  await first.goTo(lessonPage);
  await first.button('编辑').click();
  await first.dialog.getByText('上传视频').click();
  await first.dialog.locator('input[type=file]').setInputFiles(path);
  await expect(first.dialog).toContainText('正在上传，3.0 MB / 7.5 MB');
  await expect.poll(firstTaskbar).toBe(3 / 7.5);
  await expect(first.dialog.getByRole('radio')).toHaveCount(0);
  await first.button('保存').click();
  await expect(first.toast('正在上传文件')).toBeVisible();
  const closed = first.app.waitForEvent('close');
  process.kill(await first.app.evaluate(() => process.pid), 'SIGKILL');
  await closed;

  // Another account at the same desk neither sees it nor sends it.
  Object.assign(gate, { lastPart: 5, passed: [] });
  const desk = await launch();
  await desk.open('视频库');
  await expect(desk.screen).toContainText('正在上传，5.0 MB / 7.5 MB');
  await desk.signOut();
  await desk.signInAs('jiaowu1');
  expect(await desk.page.evaluate(() => window.desktopBridge!.listUploads())).toEqual([]);
  await desk.signOut();
  gate.lastPart = Infinity;
  const taskbar = await watchTaskbar(desk);
  await desk.signInAs('admin');
  await desk.open('视频库');
  await expect(desk.rows.first()).toContainText('第二课.mp4');
  await expect.poll(taskbar).toBe(-1);
  expect(gate.passed.toSorted((a, b) => a - b)).toEqual([4, 5, 6, 7, 8]);
  const { id } = (await admin.call(videos.list, { title: '第二课' })).records[0]!;
  const served: unknown = await admin.call(videos.play, { id });
  expect(sha256Of(served as Uint8Array)).toBe(sha256Of(content));

  // The video that it replaces is as long, and a colleague's new length for that one stays out.
  const old = (await admin.call(videos.list, {})).records.find((video) => video.id !== id)!;
  await admin.call(lessons.edit, { id: lesson.id, videoId: old.id, durationSeconds: 8 });
  await desk.goTo(lessonPage);
  await desk.button('编辑').click();
  await desk.button('移除', desk.dialog).click();
  await desk.dialog.getByText('选择已上传的视频').click();
  await desk.choose('已上传的视频', '第二课.mp4');
  await expect(desk.button('保存')).toBeEnabled();
  await admin.call(lessons.edit, { id: lesson.id, durationSeconds: 99 });
  // The gate carries no pushes, so the form learns of it by being refused.
  await desk.button('保存').click();
  await expect(desk.dialog).toContainText('以您的为准');
  await desk.save();
  await expect(desk.screen).toContainText('视频：第二课.mp4（8 秒）');
  const player = desk.screen.locator('video');
  await expect(player).toHaveJSProperty('videoWidth', 320);
  await player.evaluate((video: HTMLVideoElement) => {
    video.currentTime = 7;
    return video.play();
  });
  await expect(player).toHaveJSProperty('ended', true);
  expect(await player.evaluate(({ played }: HTMLVideoElement) => played.start(0))).toBe(7);
});
