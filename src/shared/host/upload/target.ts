import { z } from '@shared/platform';

/** What finds an upload again at its target. It holds no credential, so it may be stored. */
export const Ticket = z.object({
  videoId: z.string(),
  vod: z.object({ aliVideoId: z.string(), uploadId: z.string() }).optional(),
});
export type Ticket = z.infer<typeof Ticket>;

/** Where one file's parts go. Each call may be repeated, and fails with an `UploadFault`. */
export interface UploadTarget {
  start(file: { name: string; size: number }): Promise<Ticket>;
  putPart(ticket: Ticket, number: number, bytes: Uint8Array<ArrayBuffer>): Promise<void>;
  listParts(ticket: Ticket): Promise<number[]>;
  complete(ticket: Ticket): Promise<void>;
  abort(ticket: Ticket): Promise<void>;
}

/** The file being uploaded. Both calls reject if it cannot be read. */
export interface UploadSource {
  describe(): Promise<{ size: number; modifiedMs: number }>;
  read(start: number, length: number): Promise<Uint8Array<ArrayBuffer>>;
}

/**
 * - `offline` is retried, and then waited out; `passing` is retried, and then reported.
 * - `gone` starts the upload over; `incomplete` asks again which parts are missing.
 * - `final` needs the user.
 */
export type FaultKind = 'offline' | 'passing' | 'gone' | 'incomplete' | 'final';

/** Its message is fit for staff to read. */
export class UploadFault extends Error {
  readonly kind: FaultKind;

  constructor(kind: FaultKind, message: string) {
    super(message);
    this.kind = kind;
  }

  static offline(): UploadFault {
    return new UploadFault('offline', '网络中断，恢复后会自动继续');
  }

  static is(error: unknown, ...kinds: FaultKind[]): error is UploadFault {
    return error instanceof UploadFault && kinds.includes(error.kind);
  }
}
