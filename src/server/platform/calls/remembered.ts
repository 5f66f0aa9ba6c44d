import type { PublicContext } from './handler';

const memories = new WeakMap<PublicContext, Map<string, Promise<unknown>>>();

/** Reads once for a whole transaction what each row of an import would otherwise read again. */
export function remembered<Value>(
  context: PublicContext,
  key: string,
  read: () => Promise<Value>,
): Promise<Value> {
  const memory = memories.get(context) ?? new Map<string, Promise<unknown>>();
  if (!memory.has(key)) memories.set(context, memory.set(key, read()));
  return memory.get(key) as Promise<Value>;
}
