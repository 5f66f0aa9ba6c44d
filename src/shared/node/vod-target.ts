// Parts go straight to the bucket that Aliyun VOD names, with credentials that our server fetches.
import { createHash } from 'node:crypto';
import type OSS from 'ali-oss';
import { limits, z } from '@shared/platform';
import { videos, videoUploads } from '@shared/curriculum';
import type { Client } from '@shared/host/client';
import { callServer } from '@shared/host/upload/server-target';
import { UploadFault, type Ticket, type UploadTarget } from '@shared/host/upload/target';

interface Bucket {
  oss: OSS;
  key: string;
}

const EXPIRED = new Set(['SecurityTokenExpired', 'InvalidAccessKeyId']);
const OssError = z.object({ code: z.string().optional(), status: z.number().optional() });

// The library turns XML into objects, so a list of one is not a list and every value is text.
const Part = z.object({ PartNumber: z.coerce.number(), ETag: z.string() });
const PartPage = z.object({
  parts: z.union([z.array(Part), Part.transform((part) => [part])]),
  isTruncated: z.stringbool(),
  nextPartNumberMarker: z.coerce.number().catch(0),
});

const codeOf = (error: unknown): string => OssError.safeParse(error).data?.code ?? '';

/** The library's error carries the signed request, so nothing of it is passed on. */
function faultOf(error: unknown): UploadFault {
  if (error instanceof UploadFault) return error;
  const { code = '', status = -1 } = OssError.safeParse(error).data ?? {};
  if (status < 0) return UploadFault.offline();
  if (code === 'NoSuchUpload') return new UploadFault('gone', '阿里云上的这次上传已失效');
  if (code === 'InvalidPart') return new UploadFault('incomplete', '阿里云没有收齐分片');
  if (code === 'RequestTimeTooSkewed')
    return new UploadFault('final', '这台电脑的时间不准，阿里云拒绝了上传。请校准时间后继续');
  if (status >= 500 || code === 'InvalidDigest' || code === 'RequestTimeout')
    return new UploadFault('passing', '阿里云暂时出错，请稍后继续');
  return new UploadFault('final', `阿里云拒绝了上传，请把 ${code || status} 告诉管理员`);
}

function vodOf({ vod }: Ticket): NonNullable<Ticket['vod']> {
  if (!vod) throw new Error('The ticket is not for Aliyun VOD');
  return vod;
}

class VodTarget implements UploadTarget {
  readonly #client: Client;
  /** Kept so that trying `start` again does not make a second video. */
  #created: { id: string; aliVideoId: string } | undefined;
  #bucket: Promise<Bucket> | undefined;

  constructor(client: Client) {
    this.#client = client;
  }

  async start(file: { name: string; size: number }): Promise<Ticket> {
    this.#created ??= await callServer(this.#client, videoUploads.startAtVod, file);
    const { id: videoId, aliVideoId } = this.#created;
    const { uploadId } = await this.#ask(videoId, ({ oss, key }) => oss.initMultipartUpload(key));
    return { videoId, vod: { aliVideoId, uploadId } };
  }

  async putPart(ticket: Ticket, number: number, bytes: Uint8Array<ArrayBuffer>): Promise<void> {
    const content = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    const headers = { 'Content-MD5': createHash('md5').update(content).digest('base64') };
    const options = { headers, timeout: limits.videoPartTimeoutMs };
    await this.#ask(ticket.videoId, ({ oss, key }) =>
      oss.uploadPart(key, vodOf(ticket).uploadId, number, content, 0, content.length, options),
    );
  }

  listParts(ticket: Ticket): Promise<number[]> {
    return this.#parts(ticket).then(
      (parts) => parts.map(({ number }) => number),
      (error: unknown) => this.#partsIfWhole(ticket, error),
    );
  }

  async complete(ticket: Ticket): Promise<void> {
    const { aliVideoId, uploadId } = vodOf(ticket);
    try {
      const parts = await this.#parts(ticket);
      await this.#ask(ticket.videoId, ({ oss, key }) =>
        oss.completeMultipartUpload(key, uploadId, parts),
      );
    } catch (error) {
      await this.#partsIfWhole(ticket, error);
    }
    await callServer(this.#client, videos.add, { aliVideoId });
  }

  async abort(ticket: Ticket): Promise<void> {
    await this.#ask(ticket.videoId, ({ oss, key }) =>
      oss.abortMultipartUpload(key, vodOf(ticket).uploadId),
    ).finally(() => callServer(this.#client, videoUploads.abort, { id: ticket.videoId }));
  }

  /** An upload is also gone once it is complete, though the answer that said so may have been lost. */
  async #partsIfWhole({ videoId: id }: Ticket, error: unknown): Promise<number[]> {
    if (!UploadFault.is(error, 'gone')) throw error;
    const { parts } = await callServer(this.#client, videoUploads.progress, { id });
    if (parts.length === 0) throw error;
    return parts;
  }

  async #parts(ticket: Ticket): Promise<{ number: number; etag: string }[]> {
    const found = [];
    for (let after = 0; ;) {
      const query = { 'max-parts': 1000, 'part-number-marker': after } as OSS.ListPartsQuery;
      const page = PartPage.parse(
        await this.#ask(ticket.videoId, ({ oss, key }) =>
          oss.listParts(key, vodOf(ticket).uploadId, query),
        ),
      );
      found.push(...page.parts.map(({ PartNumber, ETag }) => ({ number: PartNumber, etag: ETag })));
      if (!page.isTruncated) return found;
      after = page.nextPartNumberMarker;
    }
  }

  /** Expired credentials are renewed once, by whichever of the parallel parts finds out first. */
  async #ask<Result>(videoId: string, call: (bucket: Bucket) => Promise<Result>): Promise<Result> {
    for (let isRenewed = false; ; isRenewed = true) {
      const opening = (this.#bucket ??= this.#open(videoId));
      const bucket = await opening.catch((error: unknown) => {
        this.#bucket = undefined;
        throw error;
      });
      try {
        return await call(bucket);
      } catch (error) {
        if (isRenewed || !EXPIRED.has(codeOf(error))) throw faultOf(error);
        if (this.#bucket === opening) this.#bucket = undefined;
      }
    }
  }

  async #open(id: string): Promise<Bucket> {
    const granted = await callServer(this.#client, videoUploads.credentials, { id }).catch(
      (error: unknown) => {
        if (!UploadFault.is(error, 'final')) throw error;
        throw new UploadFault('passing', `获取上传授权失败：${error.message}`);
      },
    );
    const { accessKeyId, accessKeySecret, securityToken, endpoint, region, bucket, objectKey } =
      granted;
    // Large, and most desks never need it.
    const { default: OssClient } = await import('ali-oss');
    const oss = new OssClient({
      accessKeyId,
      accessKeySecret,
      stsToken: securityToken,
      endpoint,
      region: `oss-${region}`,
      authorizationV4: true,
      bucket,
      secure: true,
      timeout: limits.videoPartTimeoutMs,
      // Renewal is ours; without this the library prints advice about its own.
      refreshSTSTokenInterval: Infinity,
    });
    return { oss, key: objectKey };
  }
}

export const vodTarget = (client: Client): UploadTarget => new VodTarget(client);
