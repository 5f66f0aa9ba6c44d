import { limits, z } from '@shared/platform';
import type { SettingsOf } from '@shared/admin';
import { WechatFailure } from './wechat-errors';

export type Wechat = SettingsOf<'wechat'>;

const NEVER_CONNECTED = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'ENETUNREACH', 'EHOSTUNREACH'];
// WeChat issues the next token in the last five minutes of the old one.
const RENEW_EARLY_MS = 240_000;

const Verdict = z.object({ errcode: z.number().default(0), errmsg: z.string().catch('') });
const Token = z.object({ access_token: z.string(), expires_in: z.number() });
const QrCode = z.object({ url: z.string() });
const Sent = z.object({ msgid: z.string() });

function readAnswer<Answer>(json: string, shape: z.ZodType<Answer>): Answer {
  try {
    // A message's id has 64 bits, which a number would round.
    const answer: unknown = JSON.parse(json.replace(/("msgid"\s*:\s*)(\d+)/, '$1"$2"'));
    const { errcode, errmsg } = Verdict.parse(answer);
    if (errcode !== 0) throw WechatFailure.of(errcode, errmsg);
    return shape.parse(answer);
  } catch (error) {
    throw error instanceof WechatFailure
      ? error
      : new WechatFailure('doubt', '微信的回答无法识别，请管理员检查接口地址');
  }
}

/** axios's own error holds the address, token and all, so nothing of it is passed on. */
async function post<Answer>(url: string, body: object, shape: z.ZodType<Answer>): Promise<Answer> {
  const { default: axios, isAxiosError } = await import('axios');
  const { data } = await axios
    .post<string>(url, body, {
      responseType: 'text',
      signal: AbortSignal.timeout(limits.serviceTimeoutMs),
      maxContentLength: limits.serviceAnswerBytes,
      maxRedirects: 0,
      proxy: false,
    })
    .catch((error: unknown) => {
      const isUnsent = isAxiosError(error) && NEVER_CONNECTED.includes(error.code ?? '');
      throw isUnsent
        ? new WechatFailure('later', '连不上微信')
        : new WechatFailure('doubt', '微信没有回应');
    });
  return readAnswer(data, shape);
}

export function fetchToken({ endpoint, appId, appSecret }: Wechat): Promise<z.infer<typeof Token>> {
  return post(
    `${endpoint}/stable_token`,
    { grant_type: 'client_credential', appid: appId, secret: appSecret },
    Token,
  );
}

let cached: { owner: string; token: string; goodUntil: number } | undefined;

/** A stable token is the same for every process of a server, so each may keep its own copy. */
async function tokenFor(wechat: Wechat, epochMs: number): Promise<string> {
  const owner = [wechat.endpoint, wechat.appId, wechat.appSecret].join();
  if (cached?.owner === owner && cached.goodUntil > epochMs) return cached.token;
  const { access_token: token, expires_in: seconds } = await fetchToken(wechat).catch(
    (error: unknown) => {
      // Whatever went wrong, no message has gone.
      const { remedy, message, wechatError } = WechatFailure.caught(error);
      throw new WechatFailure(
        remedy === 'doubt' || remedy === 'later' ? 'later' : 'held',
        message,
        wechatError,
      );
    },
  );
  cached = { owner, token, goodUntil: epochMs + seconds * 1000 - RENEW_EARLY_MS };
  return token;
}

async function call<Answer>(
  wechat: Wechat,
  epochMs: number,
  path: string,
  body: object,
  shape: z.ZodType<Answer>,
): Promise<Answer> {
  const attempt = async (): Promise<Answer> =>
    post(
      `${wechat.endpoint}${path}?access_token=${encodeURIComponent(await tokenFor(wechat, epochMs))}`,
      body,
      shape,
    );
  return attempt().catch((error: unknown) => {
    if (WechatFailure.caught(error).remedy !== 'newToken') throw error;
    cached = undefined;
    return attempt();
  });
}

/** The address to draw as a QR code. Scanning it reports `scene` to our callback. */
export async function createQrCode(
  wechat: Wechat,
  epochMs: number,
  scene: string,
  lifeMs: number,
): Promise<string> {
  const body = {
    expire_seconds: lifeMs / 1000,
    action_name: 'QR_STR_SCENE',
    action_info: { scene: { scene_str: scene } },
  };
  return (await call(wechat, epochMs, '/qrcode/create', body, QrCode)).url;
}

export interface TemplateMessage {
  touser: string;
  template_id: string;
  data: Record<string, { value: string }>;
  /** Where a tap on it leads. */
  url?: string;
  /** WeChat sends one of these once, but remembers it for ten minutes only. */
  client_msg_id: string;
}

/** Gives WeChat's id for the message. */
export async function sendTemplateMessage(
  wechat: Wechat,
  epochMs: number,
  message: TemplateMessage,
): Promise<string> {
  return (await call(wechat, epochMs, '/message/template/send', message, Sent)).msgid;
}
