import type { Envelope } from '@shared/platform';

/** Where a page's calls are, and the header that carries its secret, if it has one. */
export interface Door {
  path: string;
  header?: string;
}

export interface Failure {
  message: string;
  /** The server never said no, so the same call may yet succeed. */
  isPassing: boolean;
}

export type Answer<Value> = { result: Value; failure?: undefined } | { failure: Failure };

const TIMEOUT_MS = 15_000;
const NO_NETWORK: Failure = { message: '网络不通，请检查后重试', isPassing: true };

/** A call with a `body` is a command. */
export async function call<Value>(
  door: Door,
  secret: string,
  name: string,
  body?: object,
): Promise<Answer<Value>> {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(door.path + name, {
      method: body ? 'POST' : 'GET',
      headers: {
        ...(door.header && { [door.header]: secret }),
        ...(body && { 'content-type': 'application/json' }),
      },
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
