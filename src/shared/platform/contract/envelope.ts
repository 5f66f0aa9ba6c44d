import { Consequence } from './consequences';
import { z } from './zod';

export const TOKEN_HEADER = 'X-Access-Token';
export const API_PREFIX = '/jeecg-boot';

/**
 * Sent by the page when it runs in a browser. Only then is the login cookie set or honoured, and
 * since the server allows no cross-origin calls, another site cannot send it: the CSRF guard.
 */
export const BROWSER_HEADER = 'X-Campus-Desk-Browser';

/** The id of the user whom a browser's tab shows, a space, and the `orgCode` of its campus. */
export const SHOWN_HEADER = 'X-Campus-Desk-Shown';

/** Clients of this protocol compare these two texts letter for letter. */
export const TOKEN_EXPIRED = 'Token失效，请重新登录';
export const NO_PERMISSION = '没有权限，请联系管理员授权';

export const Code = {
  ok: 200,
  partlyDone: 201,
  unauthenticated: 401,
  notFound: 404,
  wrongMethod: 405,
  /** The `result` is the login's user as it is now. */
  staleLogin: 409,
  locked: 423,
  /** Nothing was saved, because of `consequences` that the caller has not accepted. */
  unaccepted: 428,
  refused: 500,
  unwell: 503,
  forbidden: 510,
} as const;

export const FieldError = z.object({
  path: z.array(z.union([z.string(), z.number()])),
  message: z.string(),
});
export type FieldError = z.infer<typeof FieldError>;

export const Envelope = z.object({
  success: z.boolean().default(false),
  message: z.string().nullish(),
  code: z.coerce.number().optional(),
  result: z.unknown().optional(),
  /** On a refusal: the input fields at fault. */
  fieldErrors: z.array(FieldError).optional(),
  /** On the refusal of a stale edit: the version that the record has now. */
  currentVersion: z.number().optional(),
  consequences: z.array(Consequence).optional(),
});
export type Envelope = z.infer<typeof Envelope>;

export interface Reply {
  /** The HTTP status, or why there is none. Other servers say `expired` where ours says 401. */
  status: number | 'unreachable' | 'timeout' | 'expired';
  body: Envelope | null;
}

/** For the reply to a download. */
export function bytesOrRefusal(reply: Reply): Uint8Array<ArrayBuffer> | Reply {
  const result = reply.body?.result;
  return result instanceof Uint8Array ? (result as Uint8Array<ArrayBuffer>) : reply;
}

export function fieldErrorsOf(error: z.ZodError): FieldError[] {
  return error.issues.map(({ path, message }) => ({
    path: path.filter((step) => typeof step !== 'symbol'),
    message,
  }));
}
