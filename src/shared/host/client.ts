import {
  isAxiosError,
  type AxiosInstance,
  type AxiosRequestConfig,
  type AxiosResponse,
} from 'axios';
import {
  Code,
  Envelope,
  fillPath,
  limits,
  PROTOCOL_HEADER,
  PROTOCOL_LEVEL,
  readJson,
  spellingsOf,
  TOKEN_HEADER,
  z,
  type Endpoint,
  type Method,
  type Reply,
  type UserInfo,
} from '@shared/platform';
import { askAnyServer } from './other-servers';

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
  // Taken on trust, like every other result.
  userInfo: z.custom<UserInfo>((value) => value instanceof Object),
});

export function createClient(http: AxiosInstance, vault: Vault): Client {
  async function send(request: AxiosRequestConfig, token: string | undefined): Promise<Reply> {
    try {
      const response = await http.request<unknown>({
        timeout: limits.requestTimeoutMs,
        ...request,
        headers: { [TOKEN_HEADER]: token, [PROTOCOL_HEADER]: PROTOCOL_LEVEL },
        // A redirect would carry the token's header to wherever it points.
        maxRedirects: 0,
        validateStatus: null,
      });
      return { status: response.status, body: envelopeOf(response) };
    } catch (error) {
      if (!isAxiosError(error)) throw error;
      return { status: error.code === 'ECONNABORTED' ? 'timeout' : 'unreachable', body: null };
    }
  }

  return async (endpoint, input) => {
    const { upload } = endpoint;
    if (upload && input['file'] instanceof Blob && input['file'].size > upload.maxBytes) {
      return {
        status: 200,
        body: { success: false, code: Code.refused, message: upload.whenTooBig },
      };
    }
    const held = vault.token();
    // Forgotten first: a server that never answers must not keep the desk signed in.
    if (endpoint.session === 'closes') vault.clear();
    const reply = await askAnyServer((...call) => send(toRequest(...call), held), endpoint, input);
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
    if (url.includes(`{${name}}`)) url = fillPath(url, name, String(value));
    else fields[spellingsOf(endpoint)[name] ?? name] = value;
  }
  const request: AxiosRequestConfig = { method, url };
  if (endpoint.timeoutMs) request.timeout = endpoint.timeoutMs;
  if (endpoint.upload ?? endpoint.download)
    request.timeout = endpoint.upload?.timeoutMs ?? endpoint.timeoutMs ?? limits.fileTimeoutMs;
  if (endpoint.download) request.responseType = 'arraybuffer';
  if (endpoint.upload) return { ...request, data: toForm(fields), maxBodyLength: Infinity };
  if (method === 'POST' || method === 'PUT') return { ...request, data: fields };
  return { ...request, params: fields };
}

function toForm({ file, ...fields }: Record<string, unknown>): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) {
    if (value !== undefined && value !== null)
      form.set(name, typeof value === 'string' ? value : JSON.stringify(value));
  }
  if (file instanceof Blob) form.set('file', file);
  return form;
}

/** A downloaded file's bytes become the `result`. */
function envelopeOf({ data, status, headers, config }: AxiosResponse<unknown>): Envelope | null {
  if (config.responseType !== 'arraybuffer') return Envelope.safeParse(data).data ?? null;
  const bytes = new Uint8Array(data as ArrayBuffer);
  if (!String(headers['content-type']).startsWith('application/json')) {
    return status === 200 ? { success: true, result: bytes } : null;
  }
  return readJson(new TextDecoder().decode(bytes), Envelope) ?? null;
}
