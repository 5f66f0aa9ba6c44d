import {
  LINK_HEADER,
  STUDY_PATH,
  type Envelope,
  type InputOf,
  type ResultOf,
} from '@shared/platform';
import type { study } from '@shared/study';

type Calls = typeof study;
export type ReadName = 'home' | 'course' | 'video' | 'paper' | 'marks' | 'wrongAnswers';
export type SendName = 'redeem' | 'beginHomework' | 'beginExam' | 'answer' | 'handIn';
export type Input<Name extends keyof Calls> = InputOf<Calls[Name]>;
export type Result<Name extends keyof Calls> = ResultOf<Calls[Name]>;

export interface Failure {
  message: string;
  /** The server never said no, so the same call may yet succeed. */
  isPassing: boolean;
}

export type Answer<Value> = { result: Value; failure?: undefined } | { failure: Failure };

const TIMEOUT_MS = 15_000;
const NO_NETWORK: Failure = { message: '网络不通，请检查后重试', isPassing: true };

async function call<Value>(secret: string, path: string, body?: object): Promise<Answer<Value>> {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(STUDY_PATH + path, {
      method: body ? 'POST' : 'GET',
      headers: { [LINK_HEADER]: secret, ...(body && { 'content-type': 'application/json' }) },
      body: JSON.stringify(body),
      signal: abort.signal,
    });
    const { success, message, result } = (await response.json()) as Envelope;
    if (success) return { result: result as Value };
    return { failure: message ? { message, isPassing: response.status >= 500 } : NO_NETWORK };
  } catch {
    return { failure: NO_NETWORK };
  } finally {
    clearTimeout(timer);
  }
}

/** `query` is the input as a query string. */
export function read<Name extends ReadName>(
  secret: string,
  name: Name,
  query: string,
): Promise<Answer<Result<Name>>> {
  return call(secret, `${name}?${query}`);
}

export function send<Name extends SendName>(
  secret: string,
  name: Name,
  input: Input<Name>,
): Promise<Answer<Result<Name>>> {
  return call(secret, name, input);
}
