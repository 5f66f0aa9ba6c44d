import { nanoid } from '@reduxjs/toolkit';
import { useRef } from 'react';
import type { Endpoint, InputOf, ResultOf } from '@shared/contract/endpoint';
import { useAppDispatch } from '../../app/store';
import { api, asFailure, type Call } from './api';
import type { Failure } from './failure';

export type Answer<Result> = { result: Result; failure?: undefined } | { failure: Failure };

/** Sends a command under one `requestId` until it succeeds, so a retry can never do it twice. */
export function useCommand<E extends Endpoint>(
  endpoint: E,
  { quiet }: Pick<Call, 'quiet'> = {},
): (input: InputOf<E>) => Promise<Answer<ResultOf<E>>> {
  const dispatch = useAppDispatch();
  const requestId = useRef<string>(undefined);

  return async (input) => {
    requestId.current ??= nanoid();
    const call = {
      path: endpoint.path,
      input: { ...(input as object), requestId: requestId.current },
      quiet,
    };
    const { data, error } = await dispatch(api.endpoints.write.initiate(call, { track: false }));
    if (error) return { failure: asFailure(error) };
    requestId.current = undefined;
    return { result: data as ResultOf<E> };
  };
}

/** For an answer that an action needs once, rather than one that a screen shows. */
export function useFetch(): <E extends Endpoint>(
  endpoint: E,
  input: InputOf<E>,
  options?: Pick<Call, 'quiet'>,
) => Promise<ResultOf<E> | undefined> {
  const dispatch = useAppDispatch();
  return async (endpoint, input, options) => {
    const call = { path: endpoint.path, input: input as Call['input'], ...options };
    const { data, error } = await dispatch(
      api.endpoints.read.initiate(call, { subscribe: false, forceRefetch: true }),
    );
    return error ? undefined : (data as ResultOf<typeof endpoint>);
  };
}
