import { z } from '@shared/platform';
import { Speedometer } from './speedometer';
import { UploadFault, type UploadSource } from './target';
import { abandon, Checkpoint, Transfer, type Route, type Task } from './transfer';

const RECONNECT_EVERY_MS = 10_000;

export const UploadAction = z.enum(['pause', 'resume', 'cancel', 'remove']);
export type UploadAction = z.infer<typeof UploadAction>;

export type UploadState =
  'queued' | 'uploading' | 'offline' | 'paused' | 'cancelled' | 'failed' | 'done';

/** What the page is told. It holds no path. */
export interface UploadStatus {
  id: string;
  name: string;
  state: UploadState;
  size: number;
  sentBytes: number;
  bytesPerSecond: number | null;
  /** Why it is offline or has failed. */
  reason: string | null;
  /** Once it is done. */
  videoId: string | null;
}

/** What outlives the app. */
export const SavedUpload = z.object({
  id: z.string(),
  name: z.string(),
  size: z.int(),
  /** For show only: on resuming, the target says what it has. */
  sentBytes: z.int(),
  isPaused: z.boolean(),
  checkpoint: Checkpoint.optional(),
});
export type SavedUpload = z.infer<typeof SavedUpload>;

export interface UploadListener {
  onProgress: () => void;
  /** Its state or its checkpoint has changed. */
  onChange: () => void;
  onError: (error: unknown) => void;
}

export const isUnderWay = ({ state }: Pick<UploadStatus, 'state'>): boolean =>
  state === 'queued' || state === 'uploading' || state === 'offline';

/** One file's upload through its pauses and outages. */
export class Upload<Source extends UploadSource> implements Task {
  readonly id: string;
  readonly name: string;
  readonly source: Source;
  checkpoint: Checkpoint | undefined;
  state: UploadState;
  readonly #route: Route;
  readonly #listener: UploadListener;
  readonly #speedometer = new Speedometer();
  readonly #shown: Pick<UploadStatus, 'size' | 'sentBytes' | 'reason' | 'videoId'>;
  #stopper = new AbortController();
  /** Runs and cancellations take turns, since a stopped run still has parts on their way. */
  #turn = Promise.resolve();

  constructor(saved: SavedUpload, source: Source, route: Route, listener: UploadListener) {
    ({ id: this.id, name: this.name, checkpoint: this.checkpoint } = saved);
    this.#shown = { size: saved.size, sentBytes: saved.sentBytes, reason: null, videoId: null };
    this.state = saved.isPaused ? 'paused' : 'queued';
    this.source = source;
    this.#route = route;
    this.#listener = listener;
  }

  get status(): UploadStatus {
    const { id, name, state } = this;
    const bytesPerSecond = state === 'uploading' ? this.#speedometer.bytesPerSecond : null;
    return { id, name, state, ...this.#shown, bytesPerSecond };
  }

  /** Undefined when there is nothing to come back to. */
  get saved(): SavedUpload | undefined {
    const { id, name, state, checkpoint } = this;
    if (state === 'done' || state === 'cancelled') return undefined;
    // One that failed with nothing left at the target must not start over unasked.
    const isPaused = state === 'paused' || (state === 'failed' && !checkpoint);
    const { size, sentBytes } = this.#shown;
    return { id, name, size, sentBytes, isPaused, checkpoint };
  }

  setCheckpoint(checkpoint: Checkpoint | undefined): void {
    this.checkpoint = checkpoint;
    this.#shown.size = checkpoint?.size ?? this.#shown.size;
    this.#shown.sentBytes = 0;
    this.#listener.onChange();
  }

  onProgress(bytes: number, isResumed: boolean): void {
    if (this.state === 'cancelled') return;
    this.#shown.sentBytes = bytes;
    this.#speedometer[isResumed ? 'restart' : 'record'](bytes, performance.now());
    if (this.state === 'offline') this.#become('uploading');
    this.#listener.onProgress();
  }

  begin(): void {
    const { signal } = (this.#stopper = new AbortController());
    this.#turn = this.#turn.then(() => this.#run(signal));
    this.#become('uploading');
  }

  /** Leaves its state as it is, for when its owner has gone. */
  halt(): void {
    this.#stopper.abort();
  }

  pause(): void {
    if (!isUnderWay(this)) return;
    this.halt();
    this.#become('paused');
  }

  resume(): void {
    if (this.state === 'offline') this.halt();
    if (this.state !== 'uploading' && this.state !== 'done') this.#become('queued');
  }

  cancel(): void {
    if (this.state === 'done') return;
    this.halt();
    this.#shown.sentBytes = 0;
    this.#turn = this.#turn.then(async () => {
      const { checkpoint } = this;
      this.setCheckpoint(undefined);
      if (checkpoint) await abandon(this.#route, checkpoint);
    });
    this.#become('cancelled');
  }

  async #run(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      try {
        this.#shown.videoId = await new Transfer(this.#route, this, signal).run();
        this.#shown.sentBytes = this.#shown.size;
        // Even if it was paused or cancelled at the last moment: the video is in the library.
        this.halt();
        return this.#become('done');
      } catch (error) {
        if (signal.aborted) return;
        if (!UploadFault.is(error, 'offline')) return this.#fail(error);
        this.#become('offline', error.message);
        await this.#route.wait(RECONNECT_EVERY_MS, signal);
      }
    }
  }

  #fail(error: unknown): void {
    if (error instanceof UploadFault) return this.#become('failed', error.message);
    this.#listener.onError(error);
    this.#become('failed', '上传出错了，请重试；如果反复出现，请把日志交给管理员');
  }

  #become(state: UploadState, reason: string | null = null): void {
    this.state = state;
    this.#shown.reason = reason;
    this.#listener.onChange();
  }
}
