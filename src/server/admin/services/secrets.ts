// The services' secrets are sealed with the data folder's keys, so a copy of the database holds none.
import { SettingValues } from '@shared/admin';
import { dropOldCopies, updateRows, type Database } from '@server/platform';
import { keyringOf } from '../backups/sealing/keyring';
import { sealText, unsealText } from '../backups/sealing/sealing';

export async function sealSecrets(secrets: SettingValues, dataDir: string): Promise<string> {
  return sealText(JSON.stringify(secrets), (await keyringOf(dataDir)).keys[0]);
}

/** Undefined if the keys have been lost; the administrator is then asked for them again. */
export async function openSecrets(
  sealed: string,
  dataDir: string,
): Promise<SettingValues | undefined> {
  const text = await unsealText(sealed, (await keyringOf(dataDir)).keys);
  return text === undefined ? undefined : SettingValues.parse(JSON.parse(text));
}

/** Schema 23 stored them as JSON, and a migration has no keys. */
export async function sealPlainSecrets(database: Database, dataDir: string): Promise<void> {
  const count = await database.transact(async (db) => {
    const plain = await db
      .selectFrom('service')
      .selectAll()
      .where('secrets', 'like', '{%')
      .execute();
    for (const { id, secrets } of plain) {
      const sealed = await sealSecrets(SettingValues.parse(JSON.parse(secrets)), dataDir);
      await updateRows(db, 'service', { id }, { secrets: sealed });
    }
    return plain.length;
  });
  if (count > 0) await dropOldCopies(database);
}
