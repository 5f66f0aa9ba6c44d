import { useCallback, useEffect, useRef, useState } from 'react';
import { currentSecret } from './address';
import {
  read,
  send,
  type Failure,
  type Input,
  type ReadName,
  type Result,
  type SendName,
} from './calls';

export interface Reading<Value> {
  data?: Value;
  /** When `data` was asked for, by `performance.now()`. */
  readAt: number;
  failure?: Failure;
  reload: () => Promise<void>;
}

/** Also called as the page is hidden. Gives the function that stops listening. */
export function onWakeOrReconnect(listener: () => void): () => void {
  addEventListener('online', listener);
  document.addEventListener('visibilitychange', listener);
  return () => {
    removeEventListener('online', listener);
    document.removeEventListener('visibilitychange', listener);
  };
}

/**
 * Reads again when the phone wakes or the network returns, unless it is to read `once`.
 * What was read outlasts a lost network, but not a refusal.
 */
export function useRead<Name extends ReadName>(
  name: Name,
  input: Input<Name> & Record<string, string>,
  { once = false } = {},
): Reading<Result<Name>> {
  const [state, setState] = useState<Omit<Reading<Result<Name>>, 'reload'>>({ readAt: 0 });
  const latest = useRef(0);
  const query = new URLSearchParams(input).toString();

  const reload = useCallback(async () => {
    const [turn, readAt] = [++latest.current, performance.now()];
    const answer = await read(currentSecret(), name, query);
    if (turn !== latest.current) return;
    if (!answer.failure) return setState({ data: answer.result, readAt });
    const { failure } = answer;
    setState((last) => (failure.isPassing ? { ...last, failure } : { failure, readAt }));
  }, [name, query]);

  useEffect(() => {
    const refresh = (): void => void (document.hidden || reload());
    void reload();
    return once ? undefined : onWakeOrReconnect(refresh);
  }, [reload, once]);

  return { ...state, reload };
}

interface Sending<Name extends SendName> {
  /** Undefined if it failed. */
  run: (input: Input<Name>) => Promise<Result<Name> | undefined>;
  isBusy: boolean;
  failure?: Failure;
}

export function useSend<Name extends SendName>(name: Name): Sending<Name> {
  const [state, setState] = useState<Omit<Sending<Name>, 'run'>>({ isBusy: false });

  async function run(input: Input<Name>): Promise<Result<Name> | undefined> {
    setState({ isBusy: true });
    const answer = await send(currentSecret(), name, input);
    setState({ isBusy: false, failure: answer.failure });
    return answer.failure ? undefined : answer.result;
  }
  return { ...state, run };
}
