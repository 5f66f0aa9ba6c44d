import { useEffect, useEffectEvent } from 'react';
import type { HostEvent } from '@shared/bridge';
import { bridge } from './bridge';

export function useHostEvent(event: HostEvent, listener: () => void): void {
  const latest = useEffectEvent(listener);
  useEffect(() => bridge.subscribe(event, () => latest()), [event]);
}
