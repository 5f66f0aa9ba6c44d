import { Code, type Endpoint, type InputOf, type Reply, type ResultOf } from '@shared/platform';
import { uploadFaultFields, videoUploads } from '@shared/curriculum';
import type { Client } from '../client';
import { UploadFault, type FaultKind, type UploadTarget } from './target';

const kindsByField: Partial<Record<string, FaultKind>> = {
  [uploadFaultFields.gone]: 'gone',
  [uploadFaultFields.damaged]: 'passing',
  [uploadFaultFields.incomplete]: 'incomplete',
};

function faultOf({ status, body }: Reply): UploadFault {
  if (status === 401 || status === 'expired')
    return new UploadFault('final', '登录已过期，重新登录后会继续上传');
  if (typeof status === 'string' || [502, 503, 504].includes(status)) return UploadFault.offline();
  if (body?.code === Code.locked) return new UploadFault('offline', '已锁屏，解锁后会自动继续');
  if (status === 404) return new UploadFault('final', '这台服务器不能接收视频，请联系管理员');
  if (status === 413)
    return new UploadFault('final', '服务器前面的代理不接受 1 MB 的分片，请管理员调大请求上限');
  const said = /\p{Script=Han}/u.test(body?.message ?? '') ? body?.message : undefined;
  const field = String(body?.fieldErrors?.[0]?.path[0]);
  const kind = status === 200 ? (kindsByField[field] ?? 'final') : 'passing';
  return new UploadFault(kind, said ?? '服务器出错了，请稍后继续');
}

export async function callServer<E extends Endpoint>(
  client: Client,
  endpoint: E,
  input: InputOf<E>,
): Promise<ResultOf<E>> {
  const reply = await client(endpoint, input as Record<string, unknown>);
  if (!reply.body?.success) throw faultOf(reply);
  return reply.body.result as ResultOf<E>;
}

/** A browser withholds hashing from a page that came by plain HTTP. */
async function sha256Of(bytes: Uint8Array<ArrayBuffer>): Promise<string | undefined> {
  if (!('subtle' in crypto)) return undefined;
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function serverTarget(client: Client): UploadTarget {
  const { start, putPart, progress, complete, abort } = videoUploads;
  return {
    start: async (file) => ({ videoId: (await callServer(client, start, file)).id }),
    async putPart({ videoId: id }, number, bytes) {
      const [file, sha256] = [new File([bytes], 'part'), await sha256Of(bytes)];
      await callServer(client, putPart, { id, number, sha256, file });
    },
    listParts: async ({ videoId: id }) => (await callServer(client, progress, { id })).parts,
    async complete({ videoId: id }) {
      await callServer(client, complete, { id });
    },
    async abort({ videoId: id }) {
      await callServer(client, abort, { id });
    },
  };
}
