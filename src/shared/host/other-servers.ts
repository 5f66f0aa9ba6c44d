// Servers of other makes speak this protocol too. Here their answers are made to look like ours,
// so that no screen need know of them. Calls that they lack fail, and are read quietly.
import { Code, z, type Endpoint, type Method, type Reply } from '@shared/platform';
import { captcha, users } from '@shared/admin';
import { examResults } from '@shared/exams';

type Input = Record<string, unknown>;
type Send = (endpoint: Endpoint, method: Method, input: Input) => Promise<Reply>;

/** What they leave out of each row of a list. */
const ROW_DEFAULTS: Record<string, object> = {
  [users.list.path]: { isManageable: true },
  [examResults.prizes.path]: { parcels: [] },
};
const Page = z.looseObject({ records: z.array(z.looseObject({})) });

const withResult = (reply: Reply, result: unknown): Reply => ({
  ...reply,
  body: reply.body && { ...reply.body, result },
});

export async function askAnyServer(send: Send, endpoint: Endpoint, input: Input): Promise<Reply> {
  const [method, otherMethod] = endpoint.methods;
  // They do not forbid caching.
  const fresh = method === 'GET' && !endpoint.cacheable && { _t: Math.floor(Date.now() / 1000) };
  let reply = await send(endpoint, method, { ...input, ...fresh });
  if (otherMethod && reply.body?.code === Code.wrongMethod)
    reply = await send(endpoint, otherMethod, input);

  const { success, message, result } = reply.body ?? {};
  if (reply.status === 500 && message?.includes('Token失效'))
    return { ...reply, status: 'expired' };
  if (endpoint.path === captcha.path) {
    if (success && result) return withResult(reply, { key: input['key'], image: result });
    // The older ones send the characters, for the client to show.
    return askAnyServer(send, { ...endpoint, path: '/sys/getCheckCode' }, {});
  }
  const defaults = ROW_DEFAULTS[endpoint.path];
  const page = defaults && Page.safeParse(result).data;
  const records = page?.records.map((row) => ({ ...defaults, ...row }));
  return page ? withResult(reply, { ...page, records }) : reply;
}
