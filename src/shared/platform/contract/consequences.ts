import { z } from './zod';

export const Affected = z.object({
  text: z.string(),
  /** `schedule` takes a class's id, and `rollCall` that of a class's lesson. */
  link: z
    .object({
      to: z.enum(['student', 'class', 'schedule', 'rollCall', 'course', 'exam', 'lead']),
      id: z.string(),
    })
    .optional(),
});
export type Affected = z.infer<typeof Affected>;

/** Something that a command does besides what was asked for. */
export const Consequence = z.object({
  /** Changes whenever the text does, so that accepting one thing never accepts another. */
  key: z.string(),
  title: z.string(),
  affected: z.array(Affected),
  advice: z.string().optional(),
  /** Something is lost for good, so the button that goes ahead is red. */
  isFinal: z.boolean().optional(),
  /** Each sends the command again, with these fields laid over its input. */
  waysOut: z
    .array(z.object({ label: z.string(), input: z.record(z.string(), z.unknown()) }))
    .optional(),
});
export type Consequence = z.infer<typeof Consequence>;

/** The `accepted` of a first try. After that it is the keys that the user has seen, comma-joined. */
export const NONE_ACCEPTED = 'none';
