// 1 GiB from the video library to the app's own server: memory, and how freely the window moves.
import { createHash, randomBytes } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { open, readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { CLIP, freeBoxHead, MIB } from '../../tests/support/files/videos';
import { expect, test } from '../../tests/support/window/fixtures';
import { IS_QUICK, percentile, report, timed } from '../harness.mjs';

const SIZE = (IS_QUICK ? 8 : 1024) * MIB;

async function writeLargeMp4(path: string) {
  const file = await open(path, 'w');
  for (let at = 0; at < SIZE; at += MIB) await file.write(randomBytes(MIB));
  const head = Buffer.concat([CLIP, freeBoxHead(SIZE - CLIP.length)]);
  await file.write(head, 0, head.length, 0);
  await file.sync();
  await file.close();
}

async function hashOf(path: string) {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest('hex');
}

test('an upload of 1 GiB', async ({ desk, home, demoDir }) => {
  test.setTimeout(600_000);
  const { app, page } = desk;
  const path = join(home, '公开课.mp4');
  await writeLargeMp4(path);
  await desk.signInAs('admin');
  await desk.open('视频库');
  await page.waitForTimeout(IS_QUICK ? 0 : 5000);

  const memory = await app.evaluateHandle(({ app: electronApp }) => {
    const resident = { main: [] as number[], server: [] as number[] };
    function sample() {
      for (const { type, serviceName, memory: used } of electronApp.getAppMetrics()) {
        if (type === 'Browser') resident.main.push(used.workingSetSize / 1024);
        if (serviceName?.includes('NodeService')) resident.server.push(used.workingSetSize / 1024);
      }
    }
    sample();
    setInterval(sample, 100);
    return resident;
  });
  const timings = await page.evaluateHandle(() => {
    const found = { frames: [] as number[], calls: [] as number[] };
    let last = performance.now();
    requestAnimationFrame(function onFrame(now) {
      found.frames.push(now - last);
      last = now;
      requestAnimationFrame(onFrame);
    });
    setInterval(() => {
      const start = performance.now();
      void window
        .desktopBridge!.request({ path: '/edu/student/list', input: {} })
        .then(() => found.calls.push(performance.now() - start));
    }, 250);
    return found;
  });

  const ms = await timed(async () => {
    await desk.screen.locator('input[type=file]').setInputFiles(path);
    await expect(desk.rows.first()).toContainText('公开课.mp4', { timeout: 500_000 });
  });
  const [{ main, server }, { frames, calls }] = [
    await memory.jsonValue(),
    await timings.jsonValue(),
  ];
  const extra = (samples: number[]) => Math.max(...samples) - samples[0]!;
  report('An upload of 1 GiB', {
    Seconds: ms / 1000,
    'Extra memory of main, MB (target 100)': extra(main),
    'Extra memory of server, MB (target 100)': extra(server),
    'Between frames, p95 ms': percentile(frames, 95),
    'Between frames, longest ms': Math.max(...frames),
    'Student list meanwhile, p95 ms': percentile(calls, 95),
  });

  const stored = [];
  for (const name of await readdir(join(demoDir, 'files'), { recursive: true })) {
    const place = join(demoDir, 'files', name);
    if ((await stat(place)).size === SIZE) stored.push(await hashOf(place));
  }
  expect(stored).toEqual([await hashOf(path)]);
});
