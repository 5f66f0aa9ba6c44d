// From a click to its paint: opening a list, switching tabs and ticking a row.
import { median, percentile, report } from '../harness.mjs';
import {
  clickToPaint,
  closeShownTab,
  IS_QUICK,
  LISTS,
  menuItem,
  SHOWN_ROW,
  sitDown,
  SIZE,
  test,
} from './launching';

const lists = IS_QUICK ? LISTS.slice(0, 2) : LISTS;

const spread = (times: number[]) => ({
  'Median, ms': median(times),
  'p95, ms': percentile(times, 95),
});

test('everyday clicks', async ({ launch, sizedDemo: _filled }) => {
  const desk = await launch({ flags: ['--demo'] });
  await sitDown(desk);
  await desk.page.waitForTimeout(IS_QUICK ? 0 : 2000);

  const first: Record<string, number> = {};
  for (const name of lists) first[name] = await clickToPaint(desk, menuItem(desk, name), SHOWN_ROW);
  report(`Opening a list for the first time, on the ${SIZE} demo, ms (target 300)`, first);

  const switches = [];
  for (const name of IS_QUICK ? lists : [...lists, ...lists, ...lists]) {
    const tab = desk.page.locator('.tab-title', { hasText: name });
    switches.push(await clickToPaint(desk, tab, SHOWN_ROW));
  }
  report(`Switching among ${lists.length + 1} tabs (target 100 ms)`, spread(switches));

  const again = [];
  for (const name of lists) {
    await menuItem(desk, name).click();
    await closeShownTab(desk);
    await desk.page.waitForTimeout(IS_QUICK ? 0 : 400);
    again.push(await clickToPaint(desk, menuItem(desk, name), SHOWN_ROW));
  }
  report('Opening a list again (target 300 ms)', spread(again));

  await menuItem(desk, '学员管理').click();
  await desk.screen.locator('.ant-pagination-options .ant-select').click();
  await desk.option('30 条/页').click();
  await desk.rows.nth(29).waitFor();
  const ticks = [];
  for (let row = 0; row < (IS_QUICK ? 1 : 20); row++) {
    const box = desk.rows.nth(row).locator('input');
    ticks.push(await clickToPaint(desk, box, `${SHOWN_ROW} .ant-checkbox-checked`));
  }
  report('Ticking a row of 30 students (target 50 ms)', spread(ticks));
});
