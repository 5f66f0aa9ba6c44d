import { z } from './zod';
import type { Reply } from './contract/envelope';
import type { UserInfo } from './contract/session';
import type { LoginEnd } from './inbox-watch';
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

/** Choices about the app itself, which a browser does not have. */
export const DeskSettings = z.object({ startsAtLogin: z.boolean(), staysInTray: z.boolean() });
export type DeskSettings = z.infer<typeof DeskSettings>;

export interface HostFacts {
  version: string;
  runtime: string;
  isPushOpen: boolean;
  /** Null in a browser, which has no tray or native alerts either. */
  logFolder: string | null;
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
  getDeskSettings: z.void(),
  setDeskSettings: DeskSettings,
  describeHost: z.void(),
  testAlert: z.void(),
  openLogFolder: z.void(),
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
  getDeskSettings: DeskSettings | null;
  /** What holds afterwards: the system may decline. */
  setDeskSettings: DeskSettings | null;
  describeHost: HostFacts;
  testAlert: Outcome<'shown'>;
  openLogFolder: void;
  setUnsaved: void;
  quit: void;
  /** Kept by the host until asked for, since the page may not exist when one happens. */
  takeIncidents: Incident[];
  logError: void;
}

export type Incident = 'serverRestarted' | 'rendererRestarted';

/** What the host may tell the page, each with what it carries. */
export interface HostEvents {
  incident: void;
  quitRequested: void;
  closeTab: void;
  refreshTab: void;
  lock: void;
  inboxChanged: void;
  /** An announcement's id, or null for the whole inbox. */
  openInbox: string | null;
  loginEnded: LoginEnd;
}
export type HostEvent = keyof HostEvents;
export type SendEvent = <E extends HostEvent>(event: E, detail?: HostEvents[E]) => void;

export type Channel = keyof ChannelOutputs;

export type Channels = {
  [Name in Channel]: (
    input: z.infer<(typeof channelInputs)[Name]>,
  ) => Promise<ChannelOutputs[Name]>;
};

export interface Bridge extends Channels {
  /** Returns the function that ends the subscription. */
  subscribe: <E extends HostEvent>(
    event: E,
    listener: (detail: HostEvents[E]) => void,
  ) => () => void;
}
