// In a browser the page itself sends the parts, to our own server, for as long as it stays open.
import type { Channels, SendEvent } from '@shared/host/bridge';
import { UploadQueue } from '@shared/host/upload/queue';
import type { UploadSource } from '@shared/host/upload/target';
import { isUnderWay } from '@shared/host/upload/upload';
import type { BrowserLogin } from './browser-login';

const warnOfUpload = (event: Event): void => event.preventDefault();

/** A browser refuses to read a file that has changed since it was picked. */
const sourceOf = (file: File): UploadSource => ({
  describe: () => Promise.resolve({ size: file.size, modifiedMs: file.lastModified }),
  read: async (start, length) =>
    new Uint8Array(await file.slice(start, start + length).arrayBuffer()),
});

export function browserUploadChannels(
  login: BrowserLogin,
  send: SendEvent,
): Pick<Channels, 'listUploads' | 'startUpload' | 'controlUpload'> {
  const openQueue = (): UploadQueue =>
    new UploadQueue({
      client: login.request,
      report(uploads) {
        send('uploadsChanged', uploads);
        if (uploads.some(isUnderWay)) addEventListener('beforeunload', warnOfUpload);
        else removeEventListener('beforeunload', warnOfUpload);
      },
      onError: console.error,
    });

  let queue = openQueue();
  login.onChange = () => {
    queue.close();
    queue = openQueue();
  };
  return {
    listUploads: () => Promise.resolve(queue.statuses),
    startUpload: ({ file }) => queue.add(file.name, sourceOf(file)),
    controlUpload: ({ id, action }) => Promise.resolve(queue.control(id, action)),
  };
}
