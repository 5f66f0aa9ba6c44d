import { basename } from 'node:path';
import { z } from '@shared/platform';
import { UploadQueue, type Accepted } from '@shared/host/upload/queue';
import {
  isUnderWay,
  SavedUpload,
  type UploadAction,
  type UploadStatus,
} from '@shared/host/upload/upload';
import { DiskSource } from '@shared/node/disk-source';
import { vodTarget } from '@shared/node/vod-target';
import { notify } from '../alerts/notify';
import type { ServerConnection } from '../connection/connection';
import { log } from '../log';
import type { TokenVault } from '../login/vault';
import { store } from '../store';
import type { MainWindow } from '../window/main-window';

const StoredUploads = z.array(SavedUpload.extend({ path: z.string() })).catch([]);

/** Runs the video uploads of whoever is signed in, and keeps everyone else's for their return. */
export class Uploads {
  readonly #window: MainWindow;
  readonly #connection: ServerConnection;
  readonly #vault: TokenVault;
  #going: UploadStatus[] = [];
  #queue: UploadQueue<DiskSource> | undefined;

  constructor(window: MainWindow, connection: ServerConnection, vault: TokenVault) {
    this.#window = window;
    this.#connection = connection;
    this.#vault = vault;
    vault.onChange(() => this.#follow());
    this.#follow();
  }

  get statuses(): UploadStatus[] {
    return this.#queue?.statuses ?? [];
  }

  async add(path: string): Promise<Accepted> {
    if (!this.#queue) return { status: 'failed', reason: '请先登录' };
    if (!path) return { status: 'failed', reason: '请先把它存到电脑上，再上传' };
    return this.#queue.add(basename(path), new DiskSource(path));
  }

  control(id: string, action: UploadAction): void {
    this.#queue?.control(id, action);
  }

  stop(): void {
    this.#queue?.close();
    this.#queue = undefined;
  }

  #follow(): void {
    this.stop();
    this.#show([]);
    const user = this.#vault.user();
    if (!user) return;
    const server = this.#connection.current;
    const owner = `${user.id}@${server.mode === 'remote' ? (server.joinCode ?? server.url) : server.mode}`;
    const earlier = StoredUploads.parse(store.get('uploads')[owner]);

    this.#queue = new UploadQueue(
      {
        client: this.#connection.request,
        vodTarget,
        report: (uploads) => this.#show(uploads),
        save(unfinished) {
          const { [owner]: before, ...others } = store.get('uploads');
          const own = unfinished.map(({ saved, source }) => ({ ...saved, path: source.path }));
          if (own.length > 0) store.set('uploads', { ...others, [owner]: own });
          else if (before) store.set('uploads', others);
        },
        onError: (error) => log.error('In an upload:', error),
      },
      earlier.map(({ path, ...saved }) => ({ saved, source: new DiskSource(path) })),
    );
  }

  /** Whoever began a long upload has usually turned to something else. */
  #announceEnd({ id, name, state, reason }: UploadStatus): void {
    const isNews = state === 'failed' || (state === 'done' && !this.#window.native.isFocused());
    if (!isNews || !this.#going.some((upload) => upload.id === id)) return;
    void notify({
      title: reason ? '视频上传失败' : '视频已上传',
      body: reason ? `${name}：${reason}` : name,
      onClick: () => this.#window.show(),
    });
  }

  #show(uploads: UploadStatus[]): void {
    const { native } = this.#window;
    if (native.isDestroyed()) return;
    this.#window.send('uploadsChanged', uploads);
    for (const upload of uploads) this.#announceEnd(upload);
    const going = (this.#going = uploads.filter(isUnderWay));
    const total = (field: 'sentBytes' | 'size'): number =>
      going.reduce((sum, upload) => sum + upload[field], 0);
    const mode = going.some(({ state }) => state === 'offline') ? 'paused' : 'normal';
    if (going.length === 0) native.setProgressBar(-1);
    else native.setProgressBar(total('sentBytes') / total('size'), { mode });
  }
}
