import { useId } from 'react';
import { skipToken } from '@reduxjs/toolkit/query';
import type { Endpoint, InputOf, ResultOf } from '@shared/platform';
import { topicsReadBy } from '@shared/boot';
import type { Failure } from '@base/failure';
import { api, asFailure, type Call } from '@base/store/api';
import { useOnReturnToTab } from '../page/own-tab';
import { useOtherDesks } from './use-other-desks';

export interface Reading<Result> {
  /** The latest answer; while a new input is being fetched, that of the one before. */
  data: Result | undefined;
  /** The answer to the present input only. */
  current: Result | undefined;
  isFetching: boolean;
  failure: Failure | undefined;
  refetch: () => void;
  topics: Endpoint['topics'];
  /** If it reads one record. */
  recordId?: string;
}

interface Options extends Pick<Call, 'quiet'> {
  /** Never starts from an earlier answer: for a form that takes its first values from this one. */
  uncached?: boolean;
}

/** Reads a query, and again when a command at any desk touches its topics. A null input reads nothing. */
export function useRead<E extends Endpoint>(
  endpoint: E,
  input: InputOf<E> | null,
  { quiet, uncached }: Options = {},
): Reading<ResultOf<E>> {
  const ownKey = useId();
  const cacheKey = uncached ? ownKey : undefined;
  const call = input
    ? { path: endpoint.path, input: input as Call['input'], quiet, cacheKey }
    : skipToken;
  const query = api.useReadQuery(call);
  const refetch = (): void => void (query.isUninitialized || query.refetch());
  useOnReturnToTab(refetch);
  // A chain's reports would otherwise be worked out again every two seconds.
  useOtherDesks({ topics: endpoint.isLong ? [] : topicsReadBy(endpoint), refetch });

  return {
    data: query.data as ResultOf<E> | undefined,
    current: query.currentData as ResultOf<E> | undefined,
    isFetching: query.isFetching,
    failure: query.error && asFailure(query.error),
    refetch,
    topics: topicsReadBy(endpoint),
    recordId: (input as { id?: string } | null)?.id,
  };
}
