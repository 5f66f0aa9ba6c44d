import { Amount, codeOf, FAMILY_PATH, MaybeText, z } from '@shared/platform';
import { chargeKinds } from '@shared/money';
import { familyQuery } from './kit';

const Holding = z.object({
  id: z.string(),
  kind: codeOf(chargeKinds),
  className: z.string().describe('For a pack or a card, its own name'),
  lessonNumber: z.number(),
  residueLessonNumber: z.number().describe("A class's lessons, a pack's 课时 or a card's days"),
  residueAmount: Amount,
  arrearsAmount: Amount,
  startDate: MaybeText,
  endDate: MaybeText,
});
export type Holding = z.infer<typeof Holding>;

export const familyHome = {
  home: familyQuery(`${FAMILY_PATH}home`, {
    summary: '家长的首页',
    output: z.object({
      linkId: z.string(),
      children: z.array(
        z.object({ studentId: z.string(), name: z.string(), charges: z.array(Holding) }),
      ),
    }),
    opensMedia: true,
  }),
};
