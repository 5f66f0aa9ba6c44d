// Small settings files beside the database, which only their owner may read.
import { randomUUID } from 'node:crypto';
import { link, readFile, rm } from 'node:fs/promises';
import pLimit from 'p-limit';
import { readJson, type z } from '@shared/platform';
import { writeWhole } from '@shared/node/whole-files';
import { ifAbsent } from './disk';

/** A spoilt file counts as none. */
export async function readPrivateJson<Value>(
  file: string,
  schema: z.ZodType<Value>,
): Promise<Value | undefined> {
  return readJson(await readFile(file, 'utf8').catch(ifAbsent('')), schema);
}

export const writePrivateJson = (file: string, value: object): Promise<void> =>
  writeWhole(file, JSON.stringify(value, null, 2));

const spareOf = (file: string): string => `${file}.spare`;

/** A file that is written twice, so that one bad sector or careless hand loses nothing. */
export async function readSparedJson<Value>(
  file: string,
  schema: z.ZodType<Value>,
): Promise<Value | undefined> {
  return (await readPrivateJson(file, schema)) ?? readPrivateJson(spareOf(file), schema);
}

/** Leaves a copy that is right alone, so that a start needs no room on the disk. */
export async function writeSparedJson(file: string, value: object): Promise<void> {
  const text = JSON.stringify(value, null, 2);
  for (const copy of [spareOf(file), file])
    if (text !== (await readFile(copy, 'utf8').catch(ifAbsent(''))))
      await writePrivateJson(copy, value);
}

/** For reading a file and writing it back, so that no change undoes another. */
export const inTurn = pLimit(1);

/** The same, but a file that is there already stays. */
export async function createPrivateJson(file: string, value: object): Promise<void> {
  const draft = `${file}.${randomUUID()}`;
  await writePrivateJson(draft, value);
  try {
    await link(draft, file);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  } finally {
    await rm(draft);
  }
}
