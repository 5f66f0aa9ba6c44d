// How the rest of the server reads what an administrator has set up.
import { SettingValues } from '@shared/contract/services';
import type { ServiceName, SettingsOf } from '@shared/outside-services';
import type { Db } from '../db/tables';

export interface StoredService {
  id: string;
  version: number;
  isEnabled: boolean;
  values: SettingValues;
  secrets: SettingValues;
}

export async function storedService(db: Db, name: ServiceName): Promise<StoredService | undefined> {
  const row = await db
    .selectFrom('service')
    .selectAll()
    .where('code', '=', name)
    .executeTakeFirst();
  return (
    row && {
      id: row.id,
      version: row.version,
      isEnabled: row.isEnabled === 1,
      values: SettingValues.parse(JSON.parse(row.settings)),
      secrets: SettingValues.parse(JSON.parse(row.secrets)),
    }
  );
}

/** Secrets included. Undefined unless the service is set up and switched on. */
export async function settingsOf<Name extends ServiceName>(
  db: Db,
  name: Name,
  { evenIfOff = false } = {},
): Promise<SettingsOf<Name> | undefined> {
  const stored = await storedService(db, name);
  if (!stored || !(stored.isEnabled || evenIfOff)) return undefined;
  // A service is only ever saved with every one of its settings.
  return { ...stored.values, ...stored.secrets } as SettingsOf<Name>;
}

export async function isSwitchedOn(db: Db, name: ServiceName): Promise<boolean> {
  return (await storedService(db, name))?.isEnabled ?? false;
}

/** Without a slash at the end. */
export async function publicAddressOf(db: Db): Promise<string | undefined> {
  return (await settingsOf(db, 'site'))?.publicUrl;
}
