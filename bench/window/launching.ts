// What the benchmarks of the window share.
import { existsSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { timestampOf } from '@shared/platform';
import { changeBackupSettings } from '@server/admin';
import type { Desk, LaunchOptions } from '../../tests/support/window/desk';
import { runServer, test as base } from '../../tests/support/window/fixtures';

export const IS_QUICK = Boolean(process.env['BENCH_QUICK']);
export const SIZE = IS_QUICK ? 'small' : (process.env['BENCH_SIZE'] ?? 'large');

export const bareWindow = (): LaunchOptions => ({
  executable: process.env['TEST_ELECTRON_PATH'],
  flags: [resolve('bench/window/bare-window')],
});

/** The day's one backup would otherwise start in the middle of whatever is being measured. */
async function markBackedUp(dataDir: string) {
  await changeBackupSettings(dataDir, { lastFirstTime: timestampOf(Date.now()) });
}

export const test = base.extend<{ sizedDemo: string }>({
  /** The demo of the chosen size, where the app looks for it. */
  async sizedDemo({ home }, provide, testInfo) {
    testInfo.setTimeout(30 * 60_000);
    const folder = join(home, 'demo');
    const kept = process.env['BENCH_KEEP'] && join(process.env['BENCH_KEEP'], SIZE);
    if (kept && existsSync(kept)) await cp(kept, folder, { recursive: true });
    await (await runServer(folder, [`--demo=${SIZE}`])).stop();
    await markBackedUp(folder);
    await provide(folder);
  },
});

/** An element that is new; or, with `text`, one that has come to match that pattern. */
interface Sign {
  selector: string;
  text?: string;
}

/** The time from the `press` that `act` makes to the first task after the paint of the first frame with all the signs. */
export async function timeToPaint(
  page: Page,
  press: 'pointerdown' | 'keydown',
  signs: Sign[],
  act: () => Promise<unknown>,
) {
  const watch = await page.evaluateHandle(
    ([type, wanted]) => {
      const matches = ({ selector, text }: Sign) =>
        [...document.querySelectorAll(selector)].filter(
          (one) => !text || new RegExp(text).test(one.textContent),
        );
      const before = new Set(wanted.flatMap(matches));
      const painted = new Promise<number>((done) => {
        const onPress = ({ timeStamp }: Event) => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => done(performance.now() - timeStamp);
          const look = () => {
            const isThere = wanted.every((sign) => matches(sign).some((one) => !before.has(one)));
            if (isThere) port2.postMessage(null);
            else requestAnimationFrame(look);
          };
          requestAnimationFrame(look);
        };
        addEventListener(type, onPress, { capture: true, once: true });
      });
      return { painted };
    },
    [press, signs] as const,
  );
  await act();
  const ms = await watch.evaluate(({ painted }) => painted);
  await watch.dispose();
  return ms;
}

export async function clickToPaint({ page }: Desk, target: Locator, selector: string) {
  await target.hover();
  const ms = await timeToPaint(page, 'pointerdown', [{ selector }], () =>
    Promise.all([page.mouse.down(), page.mouse.up()]),
  );
  // A clerk's pause, in which what the click set off comes to an end.
  await page.waitForTimeout(IS_QUICK ? 0 : 400);
  return ms;
}

/** Lists that have rows in every demo, by their names in the menu. */
export const LISTS = [
  '学员管理',
  '班级管理',
  '收费记录',
  '意向学员',
  '课程管理',
  '教室管理',
  '员工管理',
  '欠费名单',
  '操作日志',
];

export const SHOWN_ROW = 'section.page:not([hidden]) [data-row-key]';

export const menuItem = ({ page }: Desk, name: string) =>
  page.locator('.ant-menu-item', { hasText: new RegExp(`^${name}$`) });

/** Head office, on a laptop's screen, with every group of the menu open. */
export async function sitDown(desk: Desk) {
  await desk.resize(1366, 728);
  await desk.signInAs('admin');
  await desk.menuItems();
}

export async function closeShownTab({ page }: Desk) {
  await page.locator('.tab-strip .ant-tabs-tab-active .ant-tabs-tab-remove').click();
}
