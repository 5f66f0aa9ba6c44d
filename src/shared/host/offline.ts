import type { Reply } from '@shared/platform';

/** How things stand with the desktop app's work without its server. */
export interface OfflineStatus {
  /** The copy is answering, or would be if there were one. */
  isAway: boolean;
  /** When the copy that can be worked from was taken. */
  copyTime: string | null;
  /** Why a desk that would keep a copy has none. */
  lack: 'keyring' | 'expired' | null;
  pendingCount: number;
  /** In yuan. */
  pendingAmount: number;
  /** Why the server, though it is there, is not taking them. */
  trouble: string | null;
  unreadableCount: number;
}

export interface Delivered {
  applied: number;
  held: number;
}

/** No answer came from the server itself. 502 to 504 are a proxy's ways of saying so, and 503 the server's of its database. */
export const isOutage = ({ status }: Reply): boolean =>
  status === 'unreachable' || status === 'timeout' || [502, 503, 504].includes(Number(status));
