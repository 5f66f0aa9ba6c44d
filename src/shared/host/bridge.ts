import { z, type Reply, type SheetOutline, type UserInfo } from '@shared/platform';
import type { RescueAnswer } from './embedded';
import type { LoginEnd } from './inbox-watch';
import type { Delivered, OfflineStatus } from './offline';
import { DocumentKind, PrintJob, PrintPreference } from './printing';
import type { Accepted } from './upload/queue';
import { UploadAction, type UploadStatus } from './upload/upload';

const RemoteConnection = z.object({
  mode: z.literal('remote'),
  url: z.string().max(2000),
  /** For another desk's shared server, which is known by its key and not by its address. */
  joinCode: z.string().max(100).optional(),
});
export type RemoteConnection = z.infer<typeof RemoteConnection>;

export const Connection = z.discriminatedUnion('mode', [
  z.object({ mode: z.enum(['unset', 'demo', 'local']) }),
  RemoteConnection,
]);
export type Connection = z.infer<typeof Connection>;

const WebAddress = z.url({ protocol: /^https?$/ });

const ApiCall = z.object({ path: z.string(), input: z.record(z.string(), z.unknown()) });
const NamedCall = ApiCall.extend({ name: z.string().min(1).max(300) });

/** Always under the name `file`. The preload swaps it for its path, which main opens, or else its bytes. */
const PickedFile = z.file();

/** `fileId` stands for a path that the page is never told; a browser has none. */
export type Saving =
  | Outcome<'cancelled'>
  | { status: 'saved'; fileId: string | null }
  | { status: 'refused'; reply: Reply };

export type Outcome<Done extends string> = { status: Done } | { status: 'failed'; reason: string };

export type Connecting = Outcome<'connected'> & { isDamaged?: boolean };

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
  request: ApiCall.extend({ file: PickedFile.optional() }),
  getOfflineStatus: z.void(),
  outlineWorkbook: z.object({ path: z.string(), file: PickedFile }),
  exportWorkbook: NamedCall,
  download: NamedCall,
  openSavedFile: z.object({ fileId: z.string(), inFolder: z.boolean() }),
  listUploads: z.void(),
  startUpload: z.object({ file: PickedFile }),
  controlUpload: z.object({ id: z.string(), action: UploadAction }),
  signOn: z.object({ loginUrl: WebAddress, service: WebAddress }),
  pickFolder: z.void(),
  findBackups: z.object({ elsewhere: z.boolean() }),
  restoreBackup: z.object({ id: z.string(), password: z.string().max(200) }),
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
  connect: Connecting;
  getSignedInUser: UserInfo | null;
  /** Carries every API call. No reply holds a token. */
  request: Reply;
  /** Null in a browser, which keeps no copy. */
  getOfflineStatus: OfflineStatus | null;
  /** `path` is that of a list's `previewImport`. The likeliest sheet comes first. */
  outlineWorkbook:
    { status: 'read'; sheets: SheetOutline[] } | { status: 'failed'; reason: string };
  /** `path` is that of a list's `exportRows`. */
  exportWorkbook: Saving;
  download: Saving;
  openSavedFile: Outcome<'opened'>;
  /** The video uploads of whoever is signed in. */
  listUploads: UploadStatus[];
  startUpload: Accepted;
  controlUpload: void;
  /** Shows a CAS login page. A browser goes there instead, and comes back with `?ticket=`. */
  signOn: { status: 'ticket'; ticket: string } | Outcome<'cancelled'>;
  pickFolder: string | null;
  /** `elsewhere` asks the user for the folder. Null in a browser. */
  findBackups: RescueAnswer | null;
  /** One of those last found; only over damaged data or none. */
  restoreBackup: Outcome<'restored'>;
  listPrinters: Printer[];
  getPrintPreference: PrintPreference | null;
  setPrintPreference: void;
  print: Outcome<'printed' | 'cancelled'>;
  savePdf: Saving;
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
  openFamilyRequests: void;
  /** A class's id. */
  seatsChanged: string;
  /** The topics that another desk has written. */
  changedElsewhere: readonly string[];
  loginEnded: LoginEnd;
  /** Another tab has signed in or out, handed over or switched campus. */
  loginChanged: UserInfo | null;
  uploadsChanged: UploadStatus[];
  offlineChanged: OfflineStatus;
  offlineDelivered: Delivered;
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
