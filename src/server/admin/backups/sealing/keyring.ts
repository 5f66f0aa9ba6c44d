// The keys to backups and to the services' secrets. They are in no database, and leave only under a lock.
import { join } from 'node:path';
import { z } from '@shared/platform';
import { inTurn, readSparedJson, writeSparedJson } from '@server/platform';
import { readBackupSettings } from '../settings';
import { passphraseRecipe } from '../shelf';
import { newKey } from './sealing';

const Keyring = z.object({
  /** The first seals; the others open what was sealed before it. */
  keys: z.tuple([z.string()], z.string()),
  /** Both are hashes, as of a password. */
  recoveryCode: z.string().optional(),
  passphrase: z.string().optional(),
});
export type Keyring = z.infer<typeof Keyring>;

export const keyringFileIn = (dataDir: string): string => join(dataDir, 'keys.json');

export const storedKeyring = (dataDir: string): Promise<Keyring | undefined> =>
  readSparedJson(keyringFileIn(dataDir), Keyring);

async function firstKeyring(dataDir: string): Promise<Keyring> {
  const { secret } = await readBackupSettings(dataDir);
  if (!secret) return { keys: [newKey()] };
  const passphrase = `${passphraseRecipe(secret.salt)}$${secret.key}`;
  return { keys: [newKey(), secret.key], passphrase };
}

export function changeKeyring(
  dataDir: string,
  change: (keyring: Keyring) => Partial<Keyring>,
): Promise<Keyring> {
  return inTurn(async () => {
    const old = (await storedKeyring(dataDir)) ?? (await firstKeyring(dataDir));
    const keyring = Keyring.parse({ ...old, ...change(old) });
    await writeSparedJson(keyringFileIn(dataDir), keyring);
    return keyring;
  });
}

export async function keyringOf(dataDir: string): Promise<Keyring> {
  return (await storedKeyring(dataDir)) ?? changeKeyring(dataDir, () => ({}));
}

/** With a new key, so that whoever knows the old code or passphrase opens no later backup. */
export function changeLocks(dataDir: string, locks: Omit<Keyring, 'keys'>): Promise<Keyring> {
  return changeKeyring(dataDir, ({ keys }) => ({ ...locks, keys: [newKey(), ...keys] }));
}
