// WeChat, played on loopback from its published protocol: its API, and its calls to our server.
import { deepEqual } from 'node:assert/strict';
import { createCipheriv, createDecipheriv, createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { contract } from '@shared/boot';
import { newId, type Db } from '@server/platform';
import type { ApiUser } from '../servers/api-user';

const secrets = { appSecret: 'invented-secret', callbackToken: 'invented', aesKey: 'k'.repeat(43) };
const appId = 'wx-invented';
const ACCOUNT = 'gh_invented';
const FIELDS = 'thing1,thing2,time3,thing4';

const TIME = /^\d{4}年\d\d?月\d\d?日( \d\d:\d\d)?$/;
const FIELD_RULES: Record<string, RegExp> = {
  thing: /^.{1,20}$/,
  name: /^(\D{1,10}|[ -/:-~]{1,20})$/,
  phrase: /^\p{Script=Han}{1,5}$/u,
  character_string: /^[ -~]{1,32}$/,
  letter: /^[a-z]{1,32}$/i,
  time: TIME,
  date: TIME,
};

interface Sent {
  touser: string;
  template_id: string;
  data: Record<string, { value: string }>;
  url?: string;
  client_msg_id: string;
}

/** An error code; or `lost`, which sends the message and loses the answer. */
type Mishap = number | 'lost';

export const sign = (...parts: string[]) =>
  createHash('sha1')
    .update([secrets.callbackToken, ...parts].toSorted().join(''))
    .digest('hex');

function encrypt(xml: string) {
  const length = Buffer.alloc(4);
  length.writeUInt32BE(Buffer.byteLength(xml));
  const plain = Buffer.concat([randomBytes(16), length, Buffer.from(xml + appId)]);
  const padding = 32 - (plain.length % 32);
  const key = Buffer.from(`${secrets.aesKey}=`, 'base64');
  const cipher = createCipheriv('aes-256-cbc', key, key.subarray(0, 16)).setAutoPadding(false);
  return Buffer.concat([
    cipher.update(plain),
    cipher.update(Buffer.alloc(padding, padding)),
    cipher.final(),
  ]).toString('base64');
}

const elementOf = (xml: string, name: string) =>
  new RegExp(`<${name}>(.*)</${name}>`, 's').exec(xml)![1]!.replace(/^<!\[CDATA\[|]]>$/g, '');

/** What our answer to an event puts in the parent's chat. WeChat drops one that is not as it wants. */
function shownOf(answer: string, openid: string) {
  const [sealed, signature, timestamp, nonce] = [
    'Encrypt',
    'MsgSignature',
    'TimeStamp',
    'Nonce',
  ].map((name) => elementOf(answer, name));
  const key = Buffer.from(`${secrets.aesKey}=`, 'base64');
  const decipher = createDecipheriv('aes-256-cbc', key, key.subarray(0, 16)).setAutoPadding(false);
  const plain = decipher.update(sealed!, 'base64');
  const xml = plain.subarray(20, 20 + plain.readUInt32BE(16)).toString();
  deepEqual(
    [signature, elementOf(xml, 'ToUserName'), elementOf(xml, 'FromUserName')],
    [sign(timestamp!, nonce!, sealed!), openid, ACCOUNT],
  );
  return elementOf(xml, 'Content');
}

/** A binding with no link, as an earlier release left them. */
export async function bindPlainly(db: Db, studentId: string, openid = 'parent') {
  await db.insertInto('wechatBinding').values({ id: newId(), studentId, openid }).execute();
}

export async function startWechat(now: () => number = Date.now) {
  const state = {
    token: 'token-1',
    scenes: [] as string[],
    delivered: [] as Sent[],
    mishaps: [] as Mishap[],
    tries: 0,
  };
  // Past 2^53, where a careless client would round it.
  const idOf = (sent: Sent) =>
    String(
      2n ** 62n +
        1n +
        BigInt(
          state.delivered.findIndex(({ client_msg_id }) => client_msg_id === sent.client_msg_id),
        ),
    );

  function send(message: Sent) {
    state.tries++;
    const mishap = state.mishaps.shift();
    if (typeof mishap === 'number') return `{"errcode":${mishap}}`;
    const [broken] =
      Object.entries(message.data).find(
        ([field, { value }]) => !FIELD_RULES[field.replace(/\d+$/, '')]?.test(value),
      ) ?? [];
    if (broken)
      return `{"errcode":47003,"errmsg":"argument invalid! data.${broken}.value invalid"}`;
    if (!state.delivered.some(({ client_msg_id }) => client_msg_id === message.client_msg_id))
      state.delivered.push(message);
    return mishap ? undefined : `{"errcode":0,"errmsg":"ok","msgid":${idOf(message)}}`;
  }

  function answer({ pathname, searchParams }: URL, body: ReturnType<typeof JSON.parse>) {
    if (pathname === '/stable_token') {
      const isOurs =
        body.appid === appId &&
        body.secret === secrets.appSecret &&
        body.grant_type === 'client_credential';
      return JSON.stringify(
        isOurs
          ? { access_token: state.token, expires_in: 7200 }
          : { errcode: 40_013, errmsg: 'invalid appid' },
      );
    }
    if (searchParams.get('access_token') !== state.token) return '{"errcode":40001}';
    if (pathname === '/message/template/send') return send(body);
    state.scenes.push(body.action_info.scene.scene_str);
    return JSON.stringify({
      ticket: 't',
      expire_seconds: body.expire_seconds,
      url: 'http://weixin.example/q/invented',
    });
  }

  const server = createServer((request, response) => {
    void json(request).then((body) => {
      const text = answer(new URL(request.url!, 'http://localhost'), body);
      return text ? response.end(text) : request.socket.destroy();
    });
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const endpoint = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const values = {
    appId,
    endpoint,
    ...Object.fromEntries(
      ['classBegin', 'classChange', 'lessonBegin'].flatMap((kind) => [
        [`${kind}Template`, `${kind}-id`],
        [`${kind}Fields`, FIELDS],
      ]),
    ),
  };

  async function switchOn(admin: Pick<ApiUser, 'call'>, serverUrl: string, changes = {}) {
    await admin.call(contract.services.save, {
      service: 'site',
      isEnabled: true,
      values: { publicUrl: serverUrl },
    });
    await admin.call(contract.services.save, {
      service: 'wechat',
      isEnabled: true,
      values: { ...values, ...changes },
      secrets,
    });
  }

  /** Reports an event to our server, in safe mode. */
  async function tell(serverUrl: string, fields: Record<string, string>, signature?: string) {
    const timestamp = String(Math.floor(now() / 1000));
    const all = { ToUserName: ACCOUNT, CreateTime: timestamp, MsgType: 'event', ...fields };
    const sealed = encrypt(
      `<xml>${Object.entries(all)
        .map(([name, value]) => `<${name}><![CDATA[${value}]]></${name}>`)
        .join('')}</xml>`,
    );
    const query = new URLSearchParams({
      timestamp,
      nonce: '7',
      encrypt_type: 'aes',
      msg_signature: signature ?? sign(timestamp, '7', sealed),
    });
    const body = `<xml><Encrypt><![CDATA[${sealed}]]></Encrypt></xml>`;
    return (
      await fetch(`${serverUrl}/wx/callback?${query}`, {
        method: 'POST',
        headers: { 'content-type': 'text/xml' },
        body,
      })
    ).text();
  }

  /** Scans the latest code, and gives what the parent is then told. */
  async function scan(serverUrl: string, openid: string) {
    const event = { FromUserName: openid, Event: 'SCAN', EventKey: state.scenes.at(-1)! };
    return shownOf(await tell(serverUrl, event), openid);
  }

  return Object.assign(state, { idOf, switchOn, tell, scan });
}
