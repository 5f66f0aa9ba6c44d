import { DAY_MS } from '@shared/time';

const LOOK_EVERY_MS = DAY_MS / 24;

/** Now, and then daily by the wall clock: a timer of a day would stand still while the computer sleeps. */
export function everyDay(work: () => void): void {
  let lastAt = Date.now();
  work();
  setInterval(() => {
    if (Math.abs(Date.now() - lastAt) < DAY_MS) return;
    lastAt = Date.now();
    work();
  }, LOOK_EVERY_MS);
}
