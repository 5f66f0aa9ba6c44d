// What the owner keeps on paper: 120 bits that open the backups and reset an administrator's password.
import { readCode, spellCode } from '@shared/platform';

const LENGTH = 24;

export const newRecoveryCode = (): string =>
  spellCode(crypto.getRandomValues(new Uint8Array(LENGTH)), LENGTH);

export const readRecoveryCode = (typed: string): string | undefined => readCode(typed, LENGTH);
