// WeChat's own calls to us. They speak XML and carry a signature instead of a login, so they are outside the contract.
import { XMLParser } from 'fast-xml-parser';
import type { FastifyInstance } from 'fastify';
import { DAY_MS, timestampOf, z } from '@shared/platform';
import type { Runtime } from '@server/platform';
import { settingsOf, type Wechat } from '@server/admin';
import { decrypt, isSigned, seal } from './cipher';
import { actOnEvent, WechatEvent } from './events';
import { sceneIn, welcomeOf } from './scenes';

const PATH = '/wx/callback';
const MAX_BODY_BYTES = 64 * 1024;
/** Events are remembered for longer than this, so none can be played again. */
export const CALLBACK_LIFE_MS = DAY_MS;

const part = z.string().catch('');
const Query = z.object({
  signature: part,
  msg_signature: part,
  timestamp: part,
  nonce: part,
  echostr: part,
});
const Sealed = z.object({ Encrypt: z.string() });

const parser = new XMLParser({ parseTagValue: false });

/** In the form of WeChat's own examples: texts in CDATA, and numbers bare. */
function writeXml(fields: Record<string, string | number>): string {
  const elements = Object.entries(fields).map(([name, value]) => {
    const content =
      typeof value === 'number'
        ? value
        : `<![CDATA[${value.replaceAll(']]>', ']]]]><![CDATA[>')}]]>`;
    return `<${name}>${content}</${name}>`;
  });
  return `<xml>${elements.join('')}</xml>`;
}

function readXml<Fields>(xml: unknown, shape: z.ZodType<Fields>): Fields | undefined {
  if (typeof xml !== 'string' || /<!DOCTYPE/i.test(xml)) return undefined;
  try {
    return z.object({ xml: shape }).parse(parser.parse(xml)).xml;
  } catch {
    return undefined;
  }
}

/** Only safe mode is accepted: the plain signature does not cover the body. */
function eventIn(
  body: unknown,
  query: z.infer<typeof Query>,
  wechat: Wechat,
  epochMs: number,
): WechatEvent | undefined {
  const { msg_signature: signature, timestamp, nonce } = query;
  const encrypted = readXml(body, Sealed)?.Encrypt;
  const isRecent = Math.abs(Number(timestamp) * 1000 - epochMs) < CALLBACK_LIFE_MS;
  if (
    !encrypted ||
    !isRecent ||
    !isSigned(signature, wechat.callbackToken, timestamp, nonce, encrypted)
  )
    return undefined;
  return readXml(decrypt(encrypted, wechat.aesKey, wechat.appId), WechatEvent);
}

/** WeChat shows the answer to an event as a message in the parent's chat. */
function replyTo(event: WechatEvent, text: string, wechat: Wechat, epochMs: number): string {
  const timestamp = Math.floor(epochMs / 1000);
  const message = writeXml({
    ToUserName: event.FromUserName,
    FromUserName: event.ToUserName,
    CreateTime: timestamp,
    MsgType: 'text',
    Content: text,
  });
  return writeXml(seal(message, wechat, timestamp));
}

export function serveWechatCallback(
  app: FastifyInstance,
  { database, clock, installation, onCommitted }: Runtime,
): void {
  app.addContentTypeParser(
    ['text/xml', 'application/xml'],
    { parseAs: 'string' },
    (_request, body, done) => done(null, body),
  );
  // Also while switched off: the address is verified during set-up, and parents unfollow at any time.
  const settings = (): Promise<Wechat | undefined> =>
    settingsOf(database.db, installation.dataDir, 'wechat', { evenIfOff: true });

  app.get(PATH, async (request, reply) => {
    const [{ signature, timestamp, nonce, echostr }, wechat] = [
      Query.parse(request.query),
      await settings(),
    ];
    const isWechat = wechat && isSigned(signature, wechat.callbackToken, timestamp, nonce);
    return isWechat ? reply.type('text/plain').send(echostr) : reply.code(403).send('拒绝访问');
  });

  app.post(PATH, { bodyLimit: MAX_BODY_BYTES }, async (request, reply) => {
    const wechat = await settings();
    const event = wechat && eventIn(request.body, Query.parse(request.query), wechat, clock());
    if (!event) return reply.code(403).send('拒绝访问');
    const work = await database.transact(async (db) => {
      const writer = { db, now: timestampOf(clock()), changes: [] };
      return { topics: await actOnEvent(writer, event), changes: writer.changes, pushes: [] };
    });
    onCommitted?.(work);
    const scene = sceneIn(event.EventKey);
    if (!scene) return 'success';
    const welcome = await welcomeOf(database.db, installation.dataDir, event.FromUserName, scene);
    return reply.type('text/xml').send(replyTo(event, welcome, wechat, clock()));
  });
}
