// One run at a file: from wherever its target has got to, until it is whole or something stops it.
import { limits, z } from '@shared/platform';
import { extentOfPart, faultOfVideo, partNumbersOf, videoUploads } from '@shared/curriculum';
import type { Client } from '../client';
import { callServer, serverTarget } from './server-target';
import { Ticket, UploadFault, type UploadSource, type UploadTarget } from './target';

/** The file as it was when its upload began, and that upload. */
export const Checkpoint = z.object({ size: z.int(), modifiedMs: z.number(), ticket: Ticket });
export type Checkpoint = z.infer<typeof Checkpoint>;

export interface Route {
  client: Client;
  /** Absent in a browser, whose videos always go to our own server. */
  vodTarget?: (client: Client) => UploadTarget;
  /** Ends early once the signal is aborted. */
  wait: (ms: number, signal: AbortSignal) => Promise<void>;
}

export interface Task {
  readonly name: string;
  readonly source: UploadSource;
  readonly checkpoint: Checkpoint | undefined;
  setCheckpoint: (checkpoint: Checkpoint | undefined) => void;
  /** The bytes that the target holds; `isResumed` if they were there before this run. */
  onProgress: (bytes: number, isResumed: boolean) => void;
}

const UNREADABLE = '读不到这个文件，它可能已被移动或删除。放回原处后可以继续';
const CHANGED = '文件在上传期间被改动过，需要从头重新上传';
/** How often a run goes back to the part list, or starts over, before it gives up. */
const ROUNDS = 3;

function targetOf({ client, vodTarget }: Route, isAtVod: boolean): UploadTarget {
  return isAtVod && vodTarget ? vodTarget(client) : serverTarget(client);
}

/** If the target cannot be told, its own sweep clears the parts. */
export function abandon(route: Route, { ticket }: Checkpoint): Promise<void> {
  return targetOf(route, Boolean(ticket.vod))
    .abort(ticket)
    .catch(() => undefined);
}

function unreadable(): never {
  throw new UploadFault('final', UNREADABLE);
}

export class Transfer {
  readonly #route: Route;
  readonly #task: Task;
  readonly #signal: AbortSignal;

  constructor(route: Route, task: Task, signal: AbortSignal) {
    this.#route = route;
    this.#task = task;
    this.#signal = signal;
  }

  /** Gives the video's id. Whatever the outcome, nothing is still on its way by then. */
  async run(): Promise<string> {
    for (let round = 1; ; round++) {
      const checkpoint = this.#task.checkpoint ?? (await this.#start());
      try {
        await this.#finish(checkpoint);
        return checkpoint.ticket.videoId;
      } catch (error) {
        const isChanged = UploadFault.is(error, 'final') && error.message === CHANGED;
        if (isChanged || UploadFault.is(error, 'gone')) {
          this.#task.setCheckpoint(undefined);
          await abandon(this.#route, checkpoint);
        }
        if (round === ROUNDS || !UploadFault.is(error, 'gone', 'incomplete')) throw error;
      }
    }
  }

  async #start(): Promise<Checkpoint> {
    const { name, source } = this.#task;
    const { size, modifiedMs } = await source.describe().catch(unreadable);
    const fault = faultOfVideo({ name, size });
    if (fault) throw new UploadFault('final', fault);

    const { client } = this.#route;
    const destination = await this.#retry(() => callServer(client, videoUploads.destination, {}));
    const target = targetOf(this.#route, destination === 'vod');
    const ticket = await this.#retry(() => target.start({ name, size }));
    this.#task.setCheckpoint({ size, modifiedMs, ticket });
    return { size, modifiedMs, ticket };
  }

  async #finish(checkpoint: Checkpoint): Promise<void> {
    const { size, ticket } = checkpoint;
    const target = targetOf(this.#route, Boolean(ticket.vod));
    await this.#requireUnchanged(checkpoint);
    const held = new Set(await this.#retry(() => target.listParts(ticket)));
    const missing = partNumbersOf(size).filter((number) => !held.has(number));
    let sent = missing.reduce((left, number) => left - extentOfPart(number, size).length, size);
    this.#task.onProgress(sent, true);

    await this.#inParallel(missing, async (number) => {
      const { start, length } = extentOfPart(number, size);
      const bytes = await this.#task.source.read(start, length).catch(unreadable);
      // After the read, so that no part of a newer file is ever sent.
      await this.#requireUnchanged(checkpoint);
      await this.#retry(() => target.putPart(ticket, number, bytes));
      this.#task.onProgress((sent += length), false);
    });
    await this.#retry(() => target.complete(ticket));
  }

  async #requireUnchanged(was: Checkpoint): Promise<void> {
    const { size, modifiedMs } = await this.#task.source.describe().catch(unreadable);
    if (size !== was.size || modifiedMs !== was.modifiedMs) throw new UploadFault('final', CHANGED);
  }

  /** After the first failure no more are begun. */
  async #inParallel(numbers: number[], send: (number: number) => Promise<void>): Promise<void> {
    const waiting = numbers.values();
    const failures: unknown[] = [];
    const lanes = Array.from({ length: limits.videoPartsAtOnce }, async () => {
      for (const number of waiting) {
        await send(number).catch((error: unknown) => failures.push(error));
        if (failures.length > 0) return;
      }
    });
    await Promise.all(lanes);
    if (failures.length > 0) throw failures[0];
  }

  /** Not p-retry: once aborted, it drops the answer of an attempt that succeeded, such as a ticket. */
  async #retry<Result>(attempt: () => Promise<Result>): Promise<Result> {
    for (let retries = 0; ; retries++) {
      this.#signal.throwIfAborted();
      try {
        return await attempt();
      } catch (error) {
        const mayPass = UploadFault.is(error, 'offline', 'passing');
        if (!mayPass || retries === limits.videoRetries) throw error;
      }
      await this.#route.wait(limits.videoRetryDelayMs, this.#signal);
    }
  }
}
