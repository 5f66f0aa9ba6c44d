// How the rest of the server reads what an administrator has set up.
import {
  FAMILY_SITES,
  SettingValues,
  type Service,
  type ServiceName,
  type SettingsOf,
} from '@shared/admin';
import { findRow, type Db } from '@server/platform';
import { openSecrets } from './secrets';

export interface StoredService {
  id: string;
  version: number;
  isEnabled: boolean;
  values: SettingValues;
  sealedSecrets: string;
}

export async function storedService(db: Db, name: ServiceName): Promise<StoredService | undefined> {
  const row = await findRow(db, 'service', { code: name });
  return (
    row && {
      id: row.id,
      version: row.version,
      isEnabled: row.isEnabled === 1,
      values: SettingValues.parse(JSON.parse(row.settings)),
      sealedSecrets: row.secrets,
    }
  );
}

/** Secrets included. Undefined unless the service is set up and switched on. */
export async function settingsOf<Name extends ServiceName>(
  db: Db,
  dataDir: string,
  name: Name,
  { evenIfOff = false } = {},
): Promise<SettingsOf<Name> | undefined> {
  const stored = await storedService(db, name);
  if (!stored || !(stored.isEnabled || evenIfOff)) return undefined;
  const secrets = await openSecrets(stored.sealedSecrets, dataDir);
  // A service is only ever saved with every setting that it requires.
  return secrets && ({ ...stored.values, ...secrets } as SettingsOf<Name>);
}

/** The same, for the services that have no secrets. */
export async function plainSettingsOf<Name extends 'site' | 'familySite' | 'cas'>(
  db: Db,
  name: Name,
  { evenIfOff = false } = {},
): Promise<SettingsOf<Name> | undefined> {
  const stored = await storedService(db, name);
  return stored && (stored.isEnabled || evenIfOff)
    ? (stored.values as SettingsOf<Name>)
    : undefined;
}

export async function isSwitchedOn(db: Db, name: ServiceName): Promise<boolean> {
  return (await storedService(db, name))?.isEnabled ?? false;
}

/** That of the first which is switched on, without a slash at the end. */
export async function addressAmong(
  db: Db,
  sites: Service['reachedAt'] = [],
): Promise<string | undefined> {
  for (const site of sites) {
    const settings = await plainSettingsOf(db, site);
    if (settings) return settings.publicUrl;
  }
  return undefined;
}

/** Where staff reach the server from outside. */
export const publicAddressOf = (db: Db): Promise<string | undefined> => addressAmong(db, ['site']);

/** Where families' phones, and WeChat, reach it. */
export const familyAddressOf = (db: Db): Promise<string | undefined> =>
  addressAmong(db, FAMILY_SITES);
