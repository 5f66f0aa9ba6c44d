// Small settings files beside the database, which only their owner may read.
import { randomUUID } from 'node:crypto';
import { link, readFile, rm, writeFile } from 'node:fs/promises';
import pLimit from 'p-limit';
import { readJson, type z } from '@shared/platform';
import { ifAbsent } from './disk';
import { rename } from './patience';

/** A spoilt file counts as none. */
export async function readPrivateJson<Value>(
  file: string,
  schema: z.ZodType<Value>,
): Promise<Value | undefined> {
  return readJson(await readFile(file, 'utf8').catch(ifAbsent('')), schema);
}

/** Whole or not at all. On a full disk, write-file-atomic puts a short write in place of the file. */
export async function writePrivateJson(file: string, value: object): Promise<void> {
  const draft = `${file}.${randomUUID()}`;
  try {
    await writeFile(draft, JSON.stringify(value, null, 2), { flush: true, mode: 0o600 });
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
}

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
