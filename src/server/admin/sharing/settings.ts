// Kept beside the database and not in it: they are this computer's, so no backup carries the key off
// and no restore changes the code.
import { join } from 'node:path';
import { z } from '@shared/platform';
import { SHARING_PORT } from '@shared/admin';
import { createPrivateJson, readPrivateJson, writePrivateJson } from '@server/platform';
import { Identity } from './identity';

const SharingSettings = z.object({
  isOn: z.boolean(),
  port: z.int(),
  identity: Identity.optional(),
});
export type SharingSettings = z.infer<typeof SharingSettings>;

const fileIn = (dataDir: string): string => join(dataDir, 'sharing.json');

export async function readSharingSettings(dataDir: string): Promise<SharingSettings> {
  const stored = await readPrivateJson(fileIn(dataDir), SharingSettings);
  return stored ?? { isOn: false, port: SHARING_PORT };
}

export const writeSharingSettings = (dataDir: string, settings: SharingSettings): Promise<void> =>
  writePrivateJson(fileIn(dataDir), settings);

export const createSharingSettings = (dataDir: string, settings: SharingSettings): Promise<void> =>
  createPrivateJson(fileIn(dataDir), settings);
