// The memory of all the app's processes with ten tabs open, and after 200 more have come and gone.
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { Desk } from '../../tests/support/window/desk';
import { expect } from '../../tests/support/window/fixtures';
import { report } from '../harness.mjs';
import {
  bareWindow,
  closeShownTab,
  IS_QUICK,
  LISTS,
  menuItem,
  SHOWN_ROW,
  sitDown,
  SIZE,
  test,
} from './launching';

const SETTLING_MS = IS_QUICK ? 0 : 15_000;
const ROUND = IS_QUICK ? 1 : 100;
const lists = IS_QUICK ? LISTS.slice(0, 2) : LISTS;

/** By kind of process, in MB. Nothing is collected by force first. */
async function workingSets({ app, page }: Desk) {
  await page.waitForTimeout(SETTLING_MS);
  const metrics = await app.evaluate((electron) => electron.app.getAppMetrics());
  return metrics.map(
    ({ type, name, memory }) => [name ?? type, memory.workingSetSize / 1024] as const,
  );
}

const total = (sets: Awaited<ReturnType<typeof workingSets>>) =>
  sets.reduce((sum, [, megabytes]) => sum + megabytes, 0);

/** What the page still holds after a full collection, which is where a leak would show. */
async function retained({ page }: Desk) {
  const debug = await page.context().newCDPSession(page);
  await debug.send('HeapProfiler.collectGarbage');
  const { usedSize } = await debug.send('Runtime.getHeapUsage');
  const { nodes } = await debug.send('Memory.getDOMCounters');
  await debug.detach();
  return { heap: usedSize / 2 ** 20, nodes };
}

async function open(desk: Desk, name: string) {
  await menuItem(desk, name).click();
  // Unlike `waitFor`, this leaves the debugger holding no element of the tab.
  await expect(desk.page.locator(SHOWN_ROW).first()).toBeVisible();
}

test('memory', async ({ home, launch, sizedDemo: _filled }) => {
  await mkdir(join(home, 'bare'));
  const bareDesk = await Desk.launch(join(home, 'bare'), bareWindow());
  const bare = total(await workingSets(bareDesk));
  await bareDesk.quit();

  const desk = await launch({ flags: ['--demo'] });
  await sitDown(desk);
  for (const name of lists) await open(desk, name);
  const sets = await workingSets(desk);
  report(`Memory with ${await desk.tabs.count()} tabs open, on the ${SIZE} demo`, {
    'A bare Electron window, MB': bare,
    'Campus Desk, MB': total(sets),
    ...Object.fromEntries(sets.map(([name, megabytes]) => [`  ${name}`, megabytes])),
    'Ratio (target 2)': total(sets) / bare,
  });

  for (let closed = 0; closed <= 2 * ROUND; closed += ROUND) {
    for (let tab = 0; closed > 0 && tab < ROUND; tab++) {
      const name = lists[tab % lists.length]!;
      await open(desk, name);
      await closeShownTab(desk);
      await open(desk, name);
    }
    const now = closed > 0 ? await workingSets(desk) : sets;
    const { heap, nodes } = await retained(desk);
    report(`The same tabs, after closing and opening ${closed} (target: flat)`, {
      'All processes, MB': total(now),
      'The page’s heap after a collection, MB': heap,
      'DOM nodes': nodes,
    });
  }
});
