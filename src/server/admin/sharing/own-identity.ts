import { mkdir } from 'node:fs/promises';
import { OWNER_ONLY } from '@server/platform';
import { currentIdentity, type Identity } from './identity';
import { createSharingSettings, readSharingSettings, writeSharingSettings } from './settings';

/** For a server on its own. It is the key that the desktop app would share this folder with. */
export async function ownIdentity(dataDir: string, nowMs: number): Promise<Identity> {
  await mkdir(dataDir, OWNER_ONLY);
  const found = await readSharingSettings(dataDir);
  // Of several processes that start together, the first one's key is everyone's.
  if (!found.identity)
    await createSharingSettings(dataDir, {
      ...found,
      identity: await currentIdentity(undefined, nowMs),
    });

  const settings = await readSharingSettings(dataDir);
  const identity = await currentIdentity(settings.identity, nowMs);
  if (identity !== settings.identity)
    await writeSharingSettings(dataDir, { ...settings, identity });
  return identity;
}
