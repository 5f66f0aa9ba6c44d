import { faultOfVideo } from '@shared/curriculum';
import type { UploadSource } from './target';
import type { Route } from './transfer';
import { Upload, type SavedUpload, type UploadAction, type UploadStatus } from './upload';

const REPORT_EVERY_MS = 250;

export type Accepted = { status: 'queued'; id: string } | { status: 'failed'; reason: string };

export interface QueueHost<Source> extends Omit<Route, 'wait'>, Partial<Pick<Route, 'wait'>> {
  report: (uploads: UploadStatus[]) => void;
  /** Absent where a picked file does not outlive the page. */
  save?: (unfinished: { saved: SavedUpload; source: Source }[]) => void;
  onError: (error: unknown) => void;
}

function wait(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(end, signal.aborted ? 0 : ms);
    function end(): void {
      clearTimeout(timer);
      signal.removeEventListener('abort', end);
      resolve();
    }
    signal.addEventListener('abort', end);
  });
}

/** The uploads of one user at one server. They go one at a time, in the order picked. */
export class UploadQueue<Source extends UploadSource = UploadSource> {
  readonly #host: QueueHost<Source>;
  readonly #uploads = new Set<Upload<Source>>();
  #reportTimer: ReturnType<typeof setTimeout> | undefined;
  #isClosed = false;

  constructor(host: QueueHost<Source>, earlier: { saved: SavedUpload; source: Source }[] = []) {
    this.#host = host;
    for (const { saved, source } of earlier) this.#include(saved, source);
    this.#advance();
  }

  get statuses(): UploadStatus[] {
    return [...this.#uploads].map(({ status }) => status);
  }

  async add(name: string, source: Source): Promise<Accepted> {
    const size = await source.describe().then(
      (found) => found.size,
      () => undefined,
    );
    if (size === undefined) return { status: 'failed', reason: '读不到这个文件' };
    const reason = faultOfVideo({ name, size });
    if (reason) return { status: 'failed', reason };
    // `randomUUID` is withheld from a page that came by plain HTTP.
    const id = crypto.getRandomValues(new Uint32Array(3)).join('-');
    this.#include({ id, name, size, sentBytes: 0, isPaused: false }, source);
    this.#advance();
    return { status: 'queued', id };
  }

  control(id: string, action: UploadAction): void {
    const upload = [...this.#uploads].find((known) => known.id === id);
    if (!upload) return;
    if (action !== 'remove') return upload[action]();
    this.#uploads.delete(upload);
    upload.cancel();
    this.#advance();
  }

  /** At sign-out or exit. What is unfinished stays saved, and nothing more is sent in its name. */
  close(): void {
    this.#save();
    this.#isClosed = true;
    clearTimeout(this.#reportTimer);
    for (const upload of this.#uploads) upload.halt();
  }

  #include(saved: SavedUpload, source: Source): void {
    const { client, vodTarget, onError } = this.#host;
    const route: Route = {
      client: (endpoint, input) =>
        this.#isClosed
          ? Promise.resolve({ status: 'unreachable', body: null })
          : client(endpoint, input),
      vodTarget,
      wait: this.#host.wait ?? wait,
    };
    const upload = new Upload(saved, source, route, {
      onProgress: () => (this.#reportTimer ??= setTimeout(() => this.#report(), REPORT_EVERY_MS)),
      onChange: () => this.#advance(),
      onError,
    });
    this.#uploads.add(upload);
  }

  #advance(): void {
    if (this.#isClosed) return;
    const uploads = [...this.#uploads];
    const isBusy = uploads.some(({ state }) => state === 'uploading' || state === 'offline');
    const next = isBusy ? undefined : uploads.find(({ state }) => state === 'queued');
    // Beginning is a change too, and comes back here.
    if (next) return next.begin();
    this.#save();
    this.#report();
  }

  #save(): void {
    try {
      this.#host.save?.(
        [...this.#uploads].flatMap(({ saved, source }) => (saved ? { saved, source } : [])),
      );
    } catch (error) {
      // The desk's own disk being full is no reason to stop sending.
      this.#host.onError(error);
    }
  }

  #report(): void {
    clearTimeout(this.#reportTimer);
    this.#reportTimer = undefined;
    if (!this.#isClosed) this.#host.report(this.statuses);
  }
}
