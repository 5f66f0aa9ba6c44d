import type { Backup } from '@shared/admin';

/** What the embedded server tells the desktop app once it has started, or failed to. */
export type EmbeddedReport = { url: string } | { failure: string; isDamaged?: boolean };

/** The server has left so that a restore can take effect: it is no crash. */
export const RESTORE_EXIT_CODE = 75;

/** Lists the backups in a folder, by default the one that is set, and may restore one of them. */
export interface RescueRequest {
  folder?: string;
  restore?: { id: string; password: string };
}

export type PasswordAnswer = { password: string } | { failure: string };

export interface RescueAnswer {
  folder: string;
  backups: Backup[];
  failure?: string;
}

/** What the embedded server tells the desktop app whenever its sharing changes. */
export interface SharingState {
  isOn: boolean;
  deskCount: number;
}

export const NOT_SHARING: SharingState = { isOn: false, deskCount: 0 };
