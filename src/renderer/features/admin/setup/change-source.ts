import type { Connection } from '@shared/host/bridge';
import { bridge } from '@base/host/bridge';
import { restart } from '@base/login/restart';

/** Gives the reason if it could not be done. */
export async function connectTo(connection: Connection): Promise<string | undefined> {
  const outcome = await bridge.connect(connection);
  if (outcome.status === 'failed') return outcome.reason;
  restart('/');
  return undefined;
}

export function chooseAnotherSource(): void {
  void connectTo({ mode: 'unset' });
}
