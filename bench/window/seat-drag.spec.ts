// The main thread's time for each frame of a drag over a full 35 × 35 layout, without a GPU.
import { EDITOR_SPACING } from '@features/teaching/seats/scenes';
import { expect, test } from '../../tests/support/window/fixtures';
import { seatMapOf } from '../../tests/support/window/seat-map';
import { median, percentile, report } from '../harness.mjs';

const SIDE = 35;

test('a drag across the largest layout', async ({ launch, demoDir: _filled }) => {
  const desk = await launch({
    flags: ['--demo', '--disable-gpu', '--disable-software-rasterizer'],
  });
  const { page } = desk;
  await desk.resize(1366, 728);
  await desk.signInAs('jiaowu1');
  await desk.goTo('/hallSeat');
  for (const name of ['列数', '排数']) await page.getByRole('slider', { name }).press('End');
  const { map, drag } = await seatMapOf(desk, { ...EDITOR_SPACING, width: SIDE, height: SIDE });
  await drag([1, 1], [SIDE, SIDE]);
  await page.keyboard.press('1');
  await expect(desk.screen).toContainText(`${SIDE ** 2} 个可选座位`);
  expect(
    await map
      .locator('canvas')
      .evaluate((canvas: HTMLCanvasElement) => Boolean(canvas.getContext('2d'))),
  ).toBe(true);
  await page.waitForTimeout(1000);

  // From the pointer's move, which starts a frame, to the first task after that frame is painted.
  const timings = await page.evaluateHandle(() => {
    const found = { moves: [] as number[], drops: [] as number[], idleFrames: 0 };
    for (const [type, times] of [
      ['pointermove', found.moves],
      ['pointerup', found.drops],
    ] as const) {
      addEventListener(
        type,
        () => {
          const start = performance.now();
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => times.push(performance.now() - start);
          requestAnimationFrame(() => port2.postMessage(null));
        },
        { capture: true },
      );
    }
    return found;
  });
  for (let run = 0; run < 3; run++) await drag([1, 1], [SIDE, SIDE], 100);
  await page.waitForTimeout(1000);
  await timings.evaluate((found) => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => (found.idleFrames++, request(callback));
  });
  await page.waitForTimeout(2000);

  const { moves, drops, idleFrames } = await timings.jsonValue();
  report(`A drag across ${SIDE} × ${SIDE} seats on the canvas renderer, ${moves.length} frames`, {
    'Frame, median ms': median(moves),
    'Frame, p95 ms (target 16)': percentile(moves, 95),
    'Redrawing every seat on release, ms': median(drops),
    'Frames asked for in 2 idle seconds': idleFrames,
  });
});
