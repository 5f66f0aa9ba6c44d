// oxlint-disable typescript/no-deprecated -- Electron 41 has only the synchronous calls
import { safeStorage } from 'electron';

const hasAsyncApi = (): boolean => typeof safeStorage.encryptStringAsync === 'function';

/** Without a keyring, Linux "encrypts" with a key that everybody knows. */
export async function hasRealKeyring(): Promise<boolean> {
  if (process.platform === 'linux') {
    const backend = safeStorage.getSelectedStorageBackend();
    // Only the synchronous check admits it when the chosen keyring does not answer.
    return backend !== 'basic_text' && backend !== 'unknown' && safeStorage.isEncryptionAvailable();
  }
  return hasAsyncApi()
    ? safeStorage.isAsyncEncryptionAvailable()
    : safeStorage.isEncryptionAvailable();
}

export async function encrypt(secret: string): Promise<string> {
  const sealed = hasAsyncApi()
    ? await safeStorage.encryptStringAsync(secret)
    : safeStorage.encryptString(secret);
  return sealed.toString('base64');
}

export async function decrypt(ciphertext: string): Promise<string> {
  const sealed = Buffer.from(ciphertext, 'base64');
  return hasAsyncApi()
    ? (await safeStorage.decryptStringAsync(sealed)).result
    : safeStorage.decryptString(sealed);
}
