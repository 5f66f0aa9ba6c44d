// Aliyun VOD and the bucket behind it, played on loopback from their published protocols.
import { createHash, createHmac, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { listen, signatureOf } from './stand-ins';

/** Fewer than a client asks for, as the real one may give, so that paging is exercised. */
const PARTS_A_PAGE = 2;

const BUCKET = 'invented';
const REGION = 'cn-shenzhen';
const KEYS = { AccessKeyId: 'STS.invented', AccessKeySecret: 'invented-for-one-video' };

const md5 = (bytes: Buffer) => createHash('md5').update(bytes);
const etagOf = (bytes: Buffer) => `"${md5(bytes).digest('hex')}"`;
const xml = (tag: string, content: string | number | boolean) => `<${tag}>${content}</${tag}>`;
const base64Json = (value: object) => Buffer.from(JSON.stringify(value)).toString('base64');

type Answer = { status: number; body?: string; etag?: string };
export const ossError = (status: number, code: string): Answer => ({
  status,
  body: xml('Error', xml('Code', code) + xml('Message', 'In English')),
});

const lines = (entries: string[][], joint: string) =>
  entries
    .toSorted(([one], [other]) => (one! < other! ? -1 : 1))
    .map((entry) => entry.filter(Boolean).join(joint));

/** The V4 signature that a request should have, worked out without Aliyun's library. */
function authorizationOf({ method, headers }: IncomingMessage, url: URL) {
  const time = String(headers['x-oss-date']);
  const scope = [time.slice(0, 8), REGION, 'oss', 'aliyun_v4_request'];
  const signed = Object.entries(headers)
    .filter(([name]) => /^(content-type$|content-md5$|x-oss-)/.test(name))
    .map(([name, value]) => [name, String(value).trim()]);
  const query = [...url.searchParams].map((pair) => pair.map(encodeURIComponent));
  const request = [
    method,
    `/${BUCKET}${url.pathname}`,
    lines(query, '=').join('&'),
    ...lines(signed, ':'),
    '',
    '',
    'UNSIGNED-PAYLOAD',
  ].join('\n');
  const hash = createHash('sha256').update(request).digest('hex');
  const signature = [...scope, ['OSS4-HMAC-SHA256', time, scope.join('/'), hash].join('\n')].reduce(
    (key, text) => createHmac('sha256', key).update(text).digest(),
    Buffer.from(`aliyun_v4${KEYS.AccessKeySecret}`),
  );
  const credential = [KEYS.AccessKeyId, ...scope].join('/');
  return `OSS4-HMAC-SHA256 Credential=${credential},Signature=${signature.toString('hex')}`;
}

function listing(parts: Map<number, Buffer>, after: number) {
  const rest = [...parts].filter(([number]) => number > after).toSorted(([a], [b]) => a - b);
  const page = rest.slice(0, PARTS_A_PAGE);
  const entries = page.map(([number, bytes]) =>
    xml('Part', xml('PartNumber', number) + xml('ETag', etagOf(bytes))),
  );
  const paging =
    xml('IsTruncated', rest.length > page.length) +
    xml('NextPartNumberMarker', page.at(-1)?.[0] ?? 0);
  return xml('ListPartsResult', paging + entries.join(''));
}

async function startBucket() {
  const bucket = {
    url: '',
    /** The object that each live token is good for. Clearing it expires them. */
    tokens: new Map<string, string>(),
    uploads: new Map<string, Map<number, Buffer>>(),
    objects: new Map<string, Buffer>(),
    partsTaken: [] as number[],
    /** An answer in place of its own; or `drop`, which acts and loses the answer. */
    interfere: (_method: string, _query: URLSearchParams): Answer | 'drop' | void => undefined,
  };

  function serve(request: IncomingMessage, url: URL, body: Buffer): Answer {
    const { method, headers } = request;
    if (headers.authorization?.replaceAll(', ', ',') !== authorizationOf(request, url))
      return ossError(403, 'SignatureDoesNotMatch');
    const [key, query] = [url.pathname.slice(1), url.searchParams];
    if (bucket.tokens.get(String(headers['x-oss-security-token'])) !== key)
      return ossError(403, 'SecurityTokenExpired');
    if (query.has('uploads')) {
      const uploadId = randomUUID();
      bucket.uploads.set(uploadId, new Map());
      return { status: 200, body: xml('InitiateMultipartUploadResult', xml('UploadId', uploadId)) };
    }
    const uploadId = query.get('uploadId')!;
    const parts = bucket.uploads.get(uploadId);
    if (!parts) return ossError(404, 'NoSuchUpload');
    if (method === 'GET')
      return { status: 200, body: listing(parts, Number(query.get('part-number-marker'))) };
    if (method === 'PUT') {
      if (headers['content-md5'] !== md5(body).digest('base64'))
        return ossError(400, 'InvalidDigest');
      parts.set(Number(query.get('partNumber')), body);
      bucket.partsTaken.push(Number(query.get('partNumber')));
      return { status: 200, etag: etagOf(body) };
    }
    if (method === 'POST') {
      const named = [...String(body).matchAll(/<PartNumber>(\d+)<.*\n<ETag>(.*)</g)];
      const pieces = named.map(([, number]) => parts.get(Number(number)) ?? Buffer.of());
      if (pieces.some((piece, at) => etagOf(piece) !== named[at]![2]))
        return ossError(400, 'InvalidPart');
      bucket.objects.set(key, Buffer.concat(pieces));
    }
    bucket.uploads.delete(uploadId);
    return method === 'POST' ? { status: 200, body: xml('Result', '') } : { status: 204 };
  }

  const server = createServer((request, response) => {
    void buffer(request).then((body) => {
      const url = new URL(request.url!, bucket.url);
      const instead = bucket.interfere(request.method!, url.searchParams);
      const answer = typeof instead === 'object' ? instead : serve(request, url, body);
      if (instead === 'drop') return request.socket.destroy();
      return response.writeHead(answer.status, { etag: answer.etag ?? '' }).end(answer.body);
    });
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  bucket.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return bucket;
}

export async function startVod() {
  const secrets = { accessKeyId: 'invented-key-id', accessKeySecret: 'invented-key-secret' };
  const bucket = await startBucket();
  /** By video id, which is also its object's key. */
  const titles = new Map<string, string>();
  const transcoding = { definitions: ['OD', 'FD', 'LD'], status: 'Normal' };
  const statusOf = (id: string) => (bucket.objects.has(id) ? transcoding.status : 'Uploading');

  function grant(VideoId: string) {
    const SecurityToken = `token-${randomUUID()}`;
    bucket.tokens.set(SecurityToken, VideoId);
    return {
      VideoId,
      UploadAddress: base64Json({ Endpoint: bucket.url, Bucket: BUCKET, FileName: VideoId }),
      UploadAuth: base64Json({ ...KEYS, SecurityToken, Region: REGION, Expiration: '3000' }),
    };
  }

  function answer(form: URLSearchParams): object {
    if (form.get('Signature') !== signatureOf(form, secrets.accessKeySecret))
      return { Code: 'SignatureDoesNotMatch' };
    const action = form.get('Action');
    if (action === 'GetVideoList') return {};
    if (action === 'CreateUploadVideo') {
      const id = randomUUID().replaceAll('-', '');
      titles.set(id, form.get('Title')!);
      return grant(id);
    }
    if (action === 'GetVideoInfos') {
      const known = form
        .get('VideoIds')!
        .split(',')
        .filter((id) => titles.has(id));
      return { VideoList: known.map((VideoId) => ({ VideoId, Status: statusOf(VideoId) })) };
    }
    const id = form.get('VideoId') ?? form.get('VideoIds')!;
    if (!titles.has(id)) return { Code: 'InvalidVideo.NotFound' };
    const Status = statusOf(id);
    if (action === 'RefreshUploadVideo') return grant(id);
    if (action === 'GetVideoInfo') return { Video: { Title: titles.get(id), Status } };
    if (action === 'DeleteVideo') return { Deleted: titles.delete(id) };
    if (Status !== 'Normal') return { Code: 'Forbidden.IllegalStatus' };
    if (action === 'GetVideoPlayAuth') return { PlayAuth: `auth-${id}` };
    if (transcoding.definitions.length === 0) return { Code: 'InvalidVideo.NoneStream' };
    const PlayInfo = transcoding.definitions.map((Definition) => ({
      Definition,
      PlayURL: `https://vod.example.test/${id}-${Definition}.mp4`,
    }));
    return { PlayInfoList: { PlayInfo } };
  }

  const standIn = await listen((_request, form, response) =>
    response.end(JSON.stringify({ RequestId: randomUUID(), ...answer(form) })),
  );
  const values = { endpoint: standIn.url };
  return Object.assign(standIn, {
    bucket,
    titles,
    transcoding,
    settings: { service: 'vod', isEnabled: true, values, secrets } as const,
  });
}
