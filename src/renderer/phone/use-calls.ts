import { useCallback, useEffect, useRef, useState } from 'react';
import type { Endpoint, InputOf, ResultOf } from '@shared/platform';
import { currentSecret } from './address';
import { call, type Answer, type Door, type Failure } from './calls';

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
function useReading<Value>(
  door: Door,
  name: string,
  input: object,
  { once = false } = {},
): Reading<Value> {
  const [state, setState] = useState<Omit<Reading<Value>, 'reload'>>({ readAt: 0 });
  const latest = useRef(0);
  const query = new URLSearchParams(Object.entries(input)).toString();

  const reload = useCallback(async () => {
    const [turn, readAt] = [++latest.current, performance.now()];
    const answer = await call<Value>(door, currentSecret(), `${name}?${query}`);
    if (turn !== latest.current) return;
    if (!answer.failure) return setState({ data: answer.result, readAt });
    const { failure } = answer;
    setState((last) => (failure.isPassing ? { ...last, failure } : { failure, readAt }));
  }, [door, name, query]);

  useEffect(() => {
    const refresh = (): void => void (document.hidden || reload());
    void reload();
    return once ? undefined : onWakeOrReconnect(refresh);
  }, [reload, once]);

  return { ...state, reload };
}

interface Sending<Input, Value> {
  /** Undefined if it failed. */
  run: (input: Input) => Promise<Value | undefined>;
  isBusy: boolean;
  failure?: Failure;
}

function useSending<Value>(door: Door, name: string): Sending<object, Value> {
  const [state, setState] = useState<Omit<Sending<object, Value>, 'run'>>({ isBusy: false });

  async function run(input: object): Promise<Value | undefined> {
    setState({ isBusy: true });
    const answer = await call<Value>(door, currentSecret(), name, input);
    setState({ isBusy: false, failure: answer.failure });
    return answer.failure ? undefined : answer.result;
  }
  return { ...state, run };
}

interface PageCalls<Calls extends Record<string, Endpoint>> {
  useRead: <Name extends keyof Calls & string>(
    name: Name,
    input: InputOf<Calls[Name]> & object,
    options?: { once?: boolean },
  ) => Reading<ResultOf<Calls[Name]>>;
  useSend: <Name extends keyof Calls & string>(
    name: Name,
  ) => Sending<InputOf<Calls[Name]> & object, ResultOf<Calls[Name]>>;
  send: <Name extends keyof Calls & string>(
    secret: string,
    name: Name,
    input: InputOf<Calls[Name]> & object,
  ) => Promise<Answer<ResultOf<Calls[Name]>>>;
}

/** To stay light a page takes only types from the contract, so a call's name is the end of its path. */
export function callsBehind<Calls extends Record<string, Endpoint>>(door: Door): PageCalls<Calls> {
  return {
    useRead: (name, input, options) => useReading(door, name, input, options),
    useSend: (name) => useSending(door, name),
    send: (secret, name, input) => call(door, secret, name, input),
  };
}
