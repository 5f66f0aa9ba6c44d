import { ClockWatch, systemUptime, type Storage } from '@server/platform';
import { openCurrent } from '../storage';

/** A running server learns of it from the data. */
export async function confirmClock(storage: Storage, day: string): Promise<void> {
  const onError = console.error;
  const database = await openCurrent(storage, { onError });
  const clocks = { wallClock: Date.now, steadyClock: systemUptime };
  try {
    const watch = new ClockWatch({ database, ...clocks, onError, onChange: () => undefined });
    const wasInDoubt = await watch.confirm(day, { address: 'console' });
    console.log(wasInDoubt ? `Confirmed: today is ${day}.` : 'The clock was not in doubt.');
  } finally {
    await database.db.destroy();
  }
}
