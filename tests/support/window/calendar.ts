import type { Locator } from '@playwright/test';
import type { Desk } from './desk';

/** A day of the month that is showing, by its `YYYY-MM-DD`. */
export const dayCell = (desk: Desk, date: string) =>
  desk.screen.locator(`.calendar [role=cell][data-date="${date}"]`);

/** With the real mouse and in small steps, since FullCalendar follows the pointer itself. */
export async function drag(source: Locator, target: Locator) {
  const { mouse } = source.page();
  await target.scrollIntoViewIfNeeded();
  // Near its start, clear of any buttons that it holds.
  await source.hover({ position: { x: 12, y: 8 } });
  const [from, to] = [(await source.boundingBox())!, (await target.boundingBox())!];
  await mouse.down();
  await mouse.move(from.x + 24, from.y + 12, { steps: 3 });
  await mouse.move(to.x + to.width / 2, to.y + to.height / 2, { steps: 8 });
  await mouse.up();
}
