// oxlint-disable-next-line no-restricted-imports -- the one place that may listen
import { ipcMain } from 'electron';
import { channelInputs, type Channel, type Channels } from '@shared/bridge';
import { isOwnPage } from './pages';

/** The same calls, but a handler may answer at once. */
export type ChannelHandlers = {
  [Name in Channel]: (
    input: Parameters<Channels[Name]>[0],
  ) => ReturnType<Channels[Name]> | Awaited<ReturnType<Channels[Name]>>;
};

/** Every message passes here: the sender is checked, then the input is parsed. */
export function serveChannels(handlers: ChannelHandlers): void {
  for (const channel of Object.keys(channelInputs) as Channel[]) {
    ipcMain.handle(channel, ({ senderFrame }, input: unknown) => {
      if (!senderFrame || senderFrame.parent || !isOwnPage(senderFrame.url)) {
        throw new Error(`Refused ${channel} from a frame that is not the app's page`);
      }
      // The schema and the handler are both the channel's, which the compiler cannot see in a loop.
      return handlers[channel](channelInputs[channel].parse(input) as never);
    });
  }
}
