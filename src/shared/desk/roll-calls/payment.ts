import { codeOf, MaybeText, z } from '@shared/platform';
import { chargeKinds } from '@shared/money';

export const Payer = z.object({ id: z.string(), kind: codeOf(chargeKinds), name: z.string() });

/** For one student at one lesson. */
export const LessonPayment = z.object({
  draws: z
    .array(Payer.extend({ lessonNumber: z.number() }))
    .describe('What paid for the lesson; where nothing has, what would'),
  whyUnpaid: MaybeText.describe('Why nothing can'),
});
export type LessonPayment = z.infer<typeof LessonPayment>;
