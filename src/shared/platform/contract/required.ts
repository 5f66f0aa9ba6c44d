import { isBlank } from './fields';
import { z } from './zod';

/** A field whose absence has a message of its own. */
export function required(
  field: z.ZodType<string, string>,
  whenBlank: string,
): z.ZodType<string, string> {
  return z
    .string(whenBlank)
    .refine((typed) => !isBlank(typed), whenBlank)
    .pipe(field);
}
