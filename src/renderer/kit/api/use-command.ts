import { useRef } from 'react';
import { nanoid } from '@reduxjs/toolkit';
import {
  isSame,
  NONE_ACCEPTED,
  type Endpoint,
  type InputOf,
  type ResultOf,
} from '@shared/platform';
import type { Failure } from '@base/failure';
import { api, asFailure, type Call } from '@base/store/api';
import { useAppDispatch } from '@base/store/store';
import { useReview } from './consequences/use-review';

export type Answer<Result> = { result: Result; failure?: undefined } | { failure: Failure };

interface Options extends Pick<Call, 'quiet'> {
  /** Another input is then the same deed, corrected. Elsewhere it is another deed, such as the next row's. */
  isOneForm?: boolean;
}

/**
 * Sends a deed under one `requestId` until it succeeds, so a retry can never do it twice.
 * If the server foresees consequences, the user is asked first; going back is a silent failure.
 */
export function useCommand<E extends Endpoint>(
  endpoint: E,
  { quiet, isOneForm }: Options = {},
): (input: InputOf<E>) => Promise<Answer<ResultOf<E>>> {
  const dispatch = useAppDispatch();
  const review = useReview();
  const unsettled = useRef<{ input: unknown; requestId: string }>(undefined);

  async function send(
    input: object,
    requestId: string,
    accepted: string,
  ): Promise<Answer<ResultOf<E>>> {
    const call = {
      path: endpoint.path,
      input: { ...input, requestId, accepted },
      quiet,
    };
    const { data, error } = await dispatch(api.endpoints.write.initiate(call, { track: false }));
    if (!error) {
      unsettled.current = undefined;
      return { result: data as ResultOf<E> };
    }
    const failure = asFailure(error);
    const { consequences } = failure;
    const amendment = consequences && (await review(consequences));
    if (!amendment) return { failure };
    return send({ ...input, ...amendment }, requestId, consequences.map(({ key }) => key).join());
  }

  return (input) => {
    const last = unsettled.current;
    const requestId = last && (isOneForm || isSame(last.input, input)) ? last.requestId : nanoid();
    unsettled.current = { input, requestId };
    return send(input as object, requestId, NONE_ACCEPTED);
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
