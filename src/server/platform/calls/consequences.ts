// A command does its work and says what follows from it. If the caller has yet to accept that, the
// transaction is rolled back and the list is the answer: what is shown is what would be saved.
import { createHash } from 'node:crypto';
import { Code, type Consequence } from '@shared/platform';
import { Refusal } from '../http/refusal';
import type { Context } from './handler';

export type Foreseen = Omit<Consequence, 'key'>;

/** `find` runs only for a caller who asks. A consequence that affects nothing is left out. */
export async function foresee(
  { consequences }: Pick<Context, 'consequences'>,
  find: () => Foreseen | Foreseen[] | Promise<Foreseen | Foreseen[]>,
): Promise<void> {
  if (!consequences) return;
  for (const found of [await find()].flat()) {
    // Not the links, since a record that the command makes has another id at each try.
    const said = JSON.stringify([found.title, found.affected.map(({ text }) => text)]);
    const key = createHash('sha256').update(said).digest('hex').slice(0, 16);
    const isNew = consequences.every((known) => known.key !== key);
    if (isNew && found.affected.length > 0) consequences.push({ ...found, key });
  }
}

/** For what a later step of the same command may put right again. */
export function foreseeLast(context: Context, find: () => Promise<Foreseen>): void {
  context.lastLooks?.push(() => foresee(context, find));
}

/** A program that sends no `accepted` is never asked. */
export async function onceAccepted<Result>(
  accepted: unknown,
  context: Context,
  work: (context: Context) => Promise<Result>,
): Promise<Result> {
  if (typeof accepted !== 'string') return work(context);
  const consequences: Consequence[] = [];
  const lastLooks: Context['lastLooks'] = [];
  const result = await work({ ...context, consequences, lastLooks });
  for (const look of lastLooks) await look();
  const keys = accepted.split(',');
  if (consequences.every(({ key }) => keys.includes(key))) return result;
  throw new Refusal('还没有保存，请先确认这次改动的影响', { code: Code.unaccepted, consequences });
}
