import { timestampOf, type ResultOf } from '@shared/platform';
import { areas, runCall, type Actor, type Runtime } from '@server/platform';
import { openLogin } from '@server/admin';

/** Calls the pipeline as a member of staff would, so the demo obeys every rule of the product. */
export async function actAs(runtime: Runtime, userId: string, signInAtMs: number): Promise<Actor> {
  const { db } = runtime.database;
  const { token } = await openLogin(
    { db, epochMs: signInAtMs, now: timestampOf(signInAtMs) },
    userId,
  );
  return actWith(runtime, token);
}

/** The same, as the student whose link it is. */
export function openLink(runtime: Runtime, url: string): Actor {
  return actWith(runtime, new URL(url).hash.slice(1));
}

function actWith(runtime: Runtime, token: string | undefined): Actor {
  const origin = { address: '127.0.0.1', site: 'http://127.0.0.1', isLocal: true };

  return async (endpoint, input) => {
    const route = areas()
      .flatMap(({ routes }) => routes)
      .find((known) => known.endpoint === endpoint);
    if (!route) throw new Error(`No route serves ${endpoint.path}`);
    const call = { token, origin, input: input as Record<string, unknown> };
    return (await runCall(runtime, route, call)) as ResultOf<typeof endpoint>;
  };
}
