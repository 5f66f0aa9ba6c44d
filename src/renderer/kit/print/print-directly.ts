import type { Outcome } from '@shared/host/bridge';
import type { PrintPreference } from '@shared/host/printing';
import { bridge } from '@base/host/bridge';
import type { PrintDocument } from './sheet';

/** Shows nothing, takes no focus and needs no server. The caller says what went wrong. */
export async function printDirectly(
  document: PrintDocument,
  preference: PrintPreference,
): Promise<Outcome<'printed' | 'cancelled'>> {
  // It brings React's HTML writer, which a screen has no need of until it prints.
  const { toJob } = await import('./sheet');
  return bridge.print({ job: toJob(document, preference.paper), preference });
}
