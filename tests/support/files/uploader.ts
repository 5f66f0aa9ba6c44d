import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import type { Endpoint, Reply } from '@shared/platform';
import { videoUploads } from '@shared/curriculum';
import { UploadQueue } from '@shared/host/upload/queue';
import type { SavedUpload, UploadAction, UploadState } from '@shared/host/upload/upload';
import { DiskSource } from '@shared/node/disk-source';
import { vodTarget } from '@shared/node/vod-target';
import type { ApiUser } from '../servers/api-user';
import { MIB, sampleMp4 } from './videos';

export const UNREACHABLE: Reply = { status: 'unreachable', body: null };

export async function pickedFile(name: string, content: Uint8Array = sampleMp4(7.5 * MIB)) {
  const folder = await mkdtemp(join(tmpdir(), 'campus-desk-video-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const path = join(folder, name);
  await writeFile(path, content);
  return { name, path, content };
}

type Input = Record<string, unknown>;

/** The product's uploader as main runs it, but for its waits, which are noted and cut short. */
export class Uploader {
  /** A reply in place of the server's. It may also change the input, or hold the call up. */
  interfere: (endpoint: Endpoint, input: Input) => Reply | void | Promise<Reply | void> = () => {};
  readonly partsSent: number[] = [];
  readonly waits: number[] = [];
  stored = '[]';
  #queue: UploadQueue<DiskSource>;

  constructor(readonly user: ApiUser) {
    this.#queue = this.#open();
    onTestFinished(() => this.#queue.close());
  }

  get statuses() {
    return this.#queue.statuses;
  }

  add({ name, path }: { name: string; path: string }) {
    return this.#queue.add(name, new DiskSource(path));
  }

  control(action: UploadAction) {
    this.#queue.control(this.statuses[0]!.id, action);
  }

  /** With nothing but what it had stored. */
  restart() {
    this.#queue.close();
    this.#queue = this.#open();
  }

  /** Waits for the latest upload to be in that state. */
  reaches(state: UploadState) {
    const check = () => {
      expect(this.statuses.at(-1)).toMatchObject({ state });
      return this.statuses.at(-1)!;
    };
    return vi.waitFor(check, { timeout: 20_000, interval: 5 });
  }

  #open() {
    const earlier = JSON.parse(this.stored) as { saved: SavedUpload; source: { path: string } }[];
    return new UploadQueue<DiskSource>(
      {
        client: async (endpoint, input) => {
          const instead = await this.interfere(endpoint, input);
          if (instead) return instead;
          if (endpoint === videoUploads.putPart) this.partsSent.push(input['number'] as number);
          return this.user.send(endpoint, input);
        },
        vodTarget,
        wait: (ms) => new Promise((resolve) => setTimeout(resolve, this.waits.push(ms) && 10)),
        report: () => undefined,
        save: (unfinished) => (this.stored = JSON.stringify(unfinished)),
        onError: (error) => expect.soft(error).toBeUndefined(),
      },
      earlier.map(({ saved, source }) => ({ saved, source: new DiskSource(source.path) })),
    );
  }
}
