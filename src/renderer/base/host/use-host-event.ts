import { useEffect, useEffectEvent } from 'react';
import type { HostEvent, HostEvents } from '@shared/host/bridge';
import { bridge } from './bridge';

const fromPage = new EventTarget();

/** As if the host had sent it. */
export function raiseHostEvent<E extends HostEvent>(event: E, detail: HostEvents[E]): void {
  fromPage.dispatchEvent(new CustomEvent(event, { detail }));
}

export function useHostEvent<E extends HostEvent>(
  event: E,
  listener: (detail: HostEvents[E]) => void,
): void {
  const latest = useEffectEvent(listener);
  useEffect(() => {
    const onRaised = (raised: Event): void => latest((raised as CustomEvent<HostEvents[E]>).detail);
    const unsubscribe = bridge.subscribe(event, (detail) => latest(detail));
    fromPage.addEventListener(event, onRaised);
    return () => {
      unsubscribe();
      fromPage.removeEventListener(event, onRaised);
    };
  }, [event]);
}
