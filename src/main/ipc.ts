import { openAsBlob } from 'node:fs';
import { basename } from 'node:path';
// oxlint-disable-next-line no-restricted-imports -- the one place that may listen
import { ipcMain } from 'electron';
import { z } from '@shared/platform';
import { channelInputs, type Channel, type Channels } from '@shared/host/bridge';
import { isOwnPage } from './window/pages';

/** The same calls, but a handler may answer at once. */
export type ChannelHandlers = {
  [Name in Channel]: (
    input: Parameters<Channels[Name]>[0],
  ) => ReturnType<Channels[Name]> | Awaited<ReturnType<Channels[Name]>>;
};

const UnsavedFile = z.tuple([z.string(), z.instanceof(ArrayBuffer)]);
const pickedPaths = new WeakMap<File, string>();

/** For work that outlasts the call, and must find the file again. */
export const pathOfPicked = (file: File): string => pickedPaths.get(file) ?? '';

/** Nothing is read yet. A file that has gone since it was picked arrives empty, and is refused as such. */
async function withOpenFile(input: unknown): Promise<unknown> {
  const path = input instanceof Object && 'file' in input ? input.file : undefined;
  const unsaved = UnsavedFile.safeParse(path).data;
  if (unsaved) return { ...(input as object), file: new File([unsaved[1]], unsaved[0]) };
  if (typeof path !== 'string') return input;
  const content = await Promise.resolve(path)
    .then(openAsBlob)
    .catch(() => '');
  const file = new File([content], basename(path));
  pickedPaths.set(file, path);
  return { ...(input as object), file };
}

/** Every message passes here: the sender is checked, then the input is parsed. */
export function serveChannels(handlers: ChannelHandlers): void {
  for (const channel of Object.keys(channelInputs) as Channel[]) {
    ipcMain.handle(channel, async ({ senderFrame }, input: unknown) => {
      if (!senderFrame || senderFrame.parent || !isOwnPage(senderFrame.url)) {
        throw new Error(`Refused ${channel} from a frame that is not the app's page`);
      }
      // The schema and the handler are both the channel's, which the compiler cannot see in a loop.
      return handlers[channel](channelInputs[channel].parse(await withOpenFile(input)) as never);
    });
  }
}
