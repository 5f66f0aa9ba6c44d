import type { Endpoint } from '@shared/platform';

/** The attempts that get past a call's schema. Those that come to the same input are made once. */
export function validAttempts<Attempt>(endpoint: Endpoint, attempts: Attempt[]) {
  const valid = attempts.flatMap((input) => {
    const { success, data } = endpoint.input.safeParse(input);
    return success ? [[JSON.stringify(data), input] as const] : [];
  });
  return [...new Map(valid).values()];
}
