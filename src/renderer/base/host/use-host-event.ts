import { useEffect, useEffectEvent } from 'react';
import type { HostEvent, HostEvents } from '@shared/host/bridge';
import { bridge } from './bridge';

export function useHostEvent<E extends HostEvent>(
  event: E,
  listener: (detail: HostEvents[E]) => void,
): void {
  const latest = useEffectEvent(listener);
  useEffect(() => bridge.subscribe(event, (detail) => latest(detail)), [event]);
}
