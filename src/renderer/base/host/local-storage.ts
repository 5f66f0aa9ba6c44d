import type { z } from '@shared/platform';

export function parseStored<Value>(
  text: string | null,
  schema: z.ZodType<Value>,
): Value | undefined {
  try {
    return text === null ? undefined : schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** A stored value, or undefined if there is none or it is damaged. */
export function readStored<Value>(key: string, schema: z.ZodType<Value>): Value | undefined {
  return parseStored(localStorage.getItem(key), schema);
}

export function writeStored(key: string, value: unknown): void {
  localStorage.setItem(key, JSON.stringify(value));
}

/** Calls back when another tab has changed the value, or cleared them all. */
export function onStoredElsewhere(key: string, listener: () => void): void {
  addEventListener('storage', (event) => {
    if ((event.key ?? key) === key) listener();
  });
}
