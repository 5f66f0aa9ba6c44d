import { useState } from 'react';
import { isAutomatic } from '@shared/host/printing';
import { printDirectly, usePrintPreference } from '@kit/print';
import { slipDocument, type Arrival } from './slip-document';

export interface Slips {
  isOn: boolean;
  /** Those that the printer did not take, the oldest first. */
  unprinted: { arrival: Arrival; reason: string }[];
  /** If this desk has asked for slips. It returns at once, and a failure opens nothing. */
  issue: (arrival: Arrival) => void;
  retry: () => void;
  forget: () => void;
}

export function useSlips(): Slips {
  const preference = usePrintPreference('arrivalSlip');
  const [unprinted, setUnprinted] = useState<Slips['unprinted']>([]);

  async function print(arrival: Arrival): Promise<void> {
    if (!isAutomatic(preference)) return;
    const outcome = await printDirectly(slipDocument(arrival), preference);
    if (outcome.status === 'failed')
      setUnprinted((earlier) => [...earlier, { arrival, reason: outcome.reason }]);
  }

  return {
    isOn: isAutomatic(preference),
    unprinted,
    issue: (arrival) => void print(arrival),
    retry() {
      setUnprinted([]);
      for (const { arrival } of unprinted) void print(arrival);
    },
    forget: () => setUnprinted([]),
  };
}
