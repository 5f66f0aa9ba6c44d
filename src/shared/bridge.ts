import { z } from './zod';
import type { Reply } from './contract/envelope';
import type { UserInfo } from './contract/session';
import { DocumentKind, PrintJob, PrintPreference } from './printing';

export const Connection = z.discriminatedUnion('mode', [
  z.object({ mode: z.enum(['unset', 'demo', 'local']) }),
  z.object({ mode: z.literal('remote'), url: z.string().max(2000) }),
]);
export type Connection = z.infer<typeof Connection>;

const WebAddress = z.url({ protocol: /^https?$/ });

export type Outcome<Done extends string> = { status: Done } | { status: 'failed'; reason: string };

export interface Printer {
  name: string;
  label: string;
}

/** What the page may ask of its host. The desktop app parses every input with these schemas. */
export const channelInputs = {
  getConnection: z.void(),
  connect: Connection,
  getSignedInUser: z.void(),
  request: z.object({ path: z.string(), input: z.record(z.string(), z.unknown()) }),
  signOn: z.object({ loginUrl: WebAddress, service: WebAddress }),
  listPrinters: z.void(),
  getPrintPreference: DocumentKind,
  setPrintPreference: z.object({ kind: DocumentKind, preference: PrintPreference }),
  print: z.object({ job: PrintJob, preference: PrintPreference }),
  savePdf: PrintJob,
  openExternal: WebAddress,
  setUnsaved: z.boolean(),
  quit: z.void(),
  takeIncidents: z.void(),
  logError: z.string().max(20_000),
} satisfies Record<keyof ChannelOutputs, z.ZodType>;

interface ChannelOutputs {
  getConnection: Connection;
  connect: Outcome<'connected'>;
  getSignedInUser: UserInfo | null;
  /** Carries every API call. No reply holds a token. */
  request: Reply;
  /** Shows a CAS login page. A browser goes there instead, and comes back with `?ticket=`. */
  signOn: { status: 'ticket'; ticket: string } | Outcome<'cancelled'>;
  listPrinters: Printer[];
  getPrintPreference: PrintPreference | null;
  setPrintPreference: void;
  print: Outcome<'printed' | 'cancelled'>;
  savePdf: Outcome<'saved' | 'cancelled'>;
  openExternal: void;
  setUnsaved: void;
  quit: void;
  /** Kept by the host until asked for, since the page may not exist when one happens. */
  takeIncidents: Incident[];
  logError: void;
}

export type Incident = 'serverRestarted' | 'rendererRestarted';
export type HostEvent = 'incident' | 'quitRequested' | 'closeTab' | 'refreshTab';

export type Channel = keyof ChannelOutputs;

export type Channels = {
  [Name in Channel]: (
    input: z.infer<(typeof channelInputs)[Name]>,
  ) => Promise<ChannelOutputs[Name]>;
};

export interface Bridge extends Channels {
  /** Returns the function that ends the subscription. */
  subscribe: (event: HostEvent, listener: () => void) => () => void;
}
