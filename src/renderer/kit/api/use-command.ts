import { useRef } from 'react';
import { nanoid } from '@reduxjs/toolkit';
import { NONE_ACCEPTED, type Endpoint, type InputOf, type ResultOf } from '@shared/platform';
import type { Failure } from '@base/failure';
import { api, asFailure, type Call } from '@base/store/api';
import { useAppDispatch } from '@base/store/store';
import { useReview } from './consequences/use-review';

export type Answer<Result> = { result: Result; failure?: undefined } | { failure: Failure };

/**
 * Sends a command under one `requestId` until it succeeds, so a retry can never do it twice.
 * If the server foresees consequences, the user is asked first; going back is a silent failure.
 */
export function useCommand<E extends Endpoint>(
  endpoint: E,
  { quiet }: Pick<Call, 'quiet'> = {},
): (input: InputOf<E>) => Promise<Answer<ResultOf<E>>> {
  const dispatch = useAppDispatch();
  const review = useReview();
  const requestId = useRef<string>(undefined);

  async function send(input: object, accepted: string): Promise<Answer<ResultOf<E>>> {
    requestId.current ??= nanoid();
    const call = {
      path: endpoint.path,
      input: { ...input, requestId: requestId.current, accepted },
      quiet,
    };
    const { data, error } = await dispatch(api.endpoints.write.initiate(call, { track: false }));
    if (!error) {
      requestId.current = undefined;
      return { result: data as ResultOf<E> };
    }
    const failure = asFailure(error);
    const { consequences } = failure;
    const amendment = consequences && (await review(consequences));
    if (!amendment) return { failure };
    return send({ ...input, ...amendment }, consequences.map(({ key }) => key).join());
  }

  return (input) => send(input as object, NONE_ACCEPTED);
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
