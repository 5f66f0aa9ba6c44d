// Small settings files beside the database, which only their owner may read.
import { randomUUID } from 'node:crypto';
import { link, readFile, rm, writeFile } from 'node:fs/promises';
import type { z } from '@shared/zod';
import { rename } from '../backups/patience';
import { ifAbsent } from './disk';

/** A spoilt file counts as none. */
export async function readPrivateJson<Value>(
  file: string,
  schema: z.ZodType<Value>,
): Promise<Value | undefined> {
  const text = await readFile(file, 'utf8').catch(ifAbsent(''));
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Whole or not at all. */
export async function writePrivateJson(file: string, value: object): Promise<void> {
  const draft = `${file}.${process.pid}`;
  await writeFile(draft, JSON.stringify(value, null, 2), { flush: true, mode: 0o600 });
  await rename(draft, file);
}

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
