import { isAxiosError, type AxiosInstance, type AxiosRequestConfig } from 'axios';
import { z } from './zod';
import type { Endpoint, Method } from './contract/endpoint';
import { Code, Envelope, TOKEN_HEADER, type Reply } from './contract/envelope';
import type { UserInfo } from './contract/session';
import { limits } from './limits';

/** Where a client keeps its login. In a browser the token is a cookie that scripts never see. */
export interface Vault {
  token(): string | undefined;
  open(token: string | undefined, user: UserInfo): Promise<void>;
  update(user: UserInfo): void;
  clear(): void;
}

export type Client = (endpoint: Endpoint, input: Record<string, unknown>) => Promise<Reply>;

const SessionResult = z.looseObject({
  token: z.string().optional(),
  // Other servers of this protocol send more fields or fewer, so its shape is taken on trust.
  userInfo: z.custom<UserInfo>((value) => value instanceof Object),
});

export function createClient(http: AxiosInstance, vault: Vault): Client {
  async function send(request: AxiosRequestConfig, token = vault.token()): Promise<Reply> {
    try {
      const response = await http.request<unknown>({
        ...request,
        headers: { [TOKEN_HEADER]: token },
        timeout: limits.requestTimeoutMs,
        // A redirect would carry the token's header to wherever it points.
        maxRedirects: 0,
        validateStatus: null,
      });
      return { status: response.status, body: Envelope.safeParse(response.data).data ?? null };
    } catch (error) {
      if (!isAxiosError(error)) throw error;
      return { status: error.code === 'ECONNABORTED' ? 'timeout' : 'unreachable', body: null };
    }
  }

  /** Servers of this protocol disagree on a few methods, and on where the menu call's token goes. */
  async function negotiate(endpoint: Endpoint, input: Record<string, unknown>): Promise<Reply> {
    const [method, otherMethod] = endpoint.methods;
    const reply = await send(toRequest(endpoint, method, input));
    if (otherMethod && reply.body?.code === Code.wrongMethod) {
      return send(toRequest(endpoint, otherMethod, input));
    }
    if (endpoint.mayNeedTokenInQuery && reply.status === 200 && !reply.body?.success) {
      return send(toRequest(endpoint, method, { ...input, token: vault.token() }));
    }
    return reply;
  }

  return async (endpoint, input) => {
    if (endpoint.session === 'closes') {
      // Forgotten first: a server that never answers must not keep the desk signed in.
      const token = vault.token();
      vault.clear();
      return send(toRequest(endpoint, endpoint.methods[0], input), token);
    }
    const reply = await negotiate(endpoint, input);
    if (endpoint.session !== 'opens' && endpoint.session !== 'updates') return reply;

    const session = SessionResult.safeParse(reply.body?.result).data;
    const { token, ...result } = session ?? {};
    if (reply.body?.success && session) {
      if (endpoint.session === 'opens') await vault.open(token, session.userInfo);
      else vault.update(session.userInfo);
    }
    return { ...reply, body: reply.body && { ...reply.body, result } };
  };
}

function toRequest(
  endpoint: Endpoint,
  method: Method,
  input: Record<string, unknown>,
): AxiosRequestConfig {
  let url = endpoint.path;
  const fields: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(input)) {
    if (url.includes(`{${name}}`))
      url = url.replace(`{${name}}`, encodeURIComponent(String(value)));
    else fields[endpoint.spellings?.[name] ?? name] = value;
  }
  if (method === 'POST' || method === 'PUT') return { method, url, data: fields };
  if (method === 'GET' && !endpoint.cacheable) fields['_t'] = Math.floor(Date.now() / 1000);
  return { method, url, params: fields };
}
