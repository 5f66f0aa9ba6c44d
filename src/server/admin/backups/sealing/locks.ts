// What opens a backup: this folder's keys, or anywhere else a secret that somebody knows.
import { readRecoveryCode } from '@shared/admin';
import { hashBy, partsOf } from '@shared/node/passwords';
import { administratorsOf, Refusal, type Db } from '@server/platform';
import type { Lock, Shelved } from '../shelf';
import { keyringOf, type Keyring } from './keyring';
import { proofOf, sealText, unsealText } from './sealing';

export interface Opened extends Omit<Keyring, 'keys'> {
  /** The backup's own comes first. None for an unencrypted one. */
  keys: string[];
}

/** Until a recovery code has been saved, administrators' passwords stand in for it. */
export async function locksFor(keyring: Keyring, db: Db): Promise<Lock[]> {
  const lock = async (kind: Lock['kind'], hash: string): Promise<Lock> => {
    const { recipe, key } = partsOf(hash);
    return { kind, recipe, keys: await sealText(keyring.keys.join(), key) };
  };
  const chosen = (['recoveryCode', 'passphrase'] as const).flatMap((kind) =>
    keyring[kind] ? lock(kind, keyring[kind]) : [],
  );
  if (chosen.length > 0) return Promise.all(chosen);
  const administrators = await administratorsOf(db);
  return Promise.all(administrators.map(({ passwordHash }) => lock('login', passwordHash)));
}

export async function openWithKeyring(
  { proof }: Shelved,
  dataDir: string,
): Promise<Opened | undefined> {
  if (!proof) return { keys: [] };
  const key = (await keyringOf(dataDir)).keys.find((own) => proofOf(own) === proof);
  return key ? { keys: [key] } : undefined;
}

async function openWith(
  typed: string,
  { kind, recipe, keys }: Lock,
  proof: string | undefined,
): Promise<Opened | undefined> {
  const hash = await hashBy(recipe, (kind === 'recoveryCode' && readRecoveryCode(typed)) || typed);
  const { key } = partsOf(hash);
  // In format 1, the passphrase gives the backup's key itself.
  const found = keys ? (await unsealText(keys, [key]))?.split(',') : [key];
  if (!found?.[0] || proofOf(found[0]) !== proof) return undefined;
  return { keys: found, ...(kind !== 'login' && { [kind]: hash }) };
}

export function whatOpens({ locks }: Shelved): string {
  const words = { recoveryCode: '恢复码', passphrase: '口令', login: '总部管理员的登录密码' };
  return [...new Set(locks.map(({ kind }) => words[kind]))].join('或');
}

export async function unlock(
  backup: Shelved,
  dataDir: string,
  typed: string | null | undefined,
): Promise<Opened> {
  const own = await openWithKeyring(backup, dataDir);
  if (own) return own;
  if (!typed) throw Refusal.at('password', `这份备份已加密，请输入备份时的${whatOpens(backup)}`);
  for (const lock of backup.locks) {
    const opened = await openWith(typed, lock, backup.proof);
    if (opened) return opened;
  }
  throw Refusal.at('password', `${whatOpens(backup)}不正确`);
}
