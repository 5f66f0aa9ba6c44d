import type { z } from '../contract/zod';

/** Undefined for text that is not JSON, or not of this shape. */
export function readJson<Value>(text: string, schema: z.ZodType<Value>): Value | undefined {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
