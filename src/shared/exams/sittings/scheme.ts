// What an exam awards, and what is posted to the campuses for it.
import {
  codeOf,
  hundredths,
  Hundredths,
  integer,
  labelOf,
  limits,
  MaybeText,
  numericCode,
  optional,
  text,
  textCode,
  z,
  type Labels,
} from '@shared/platform';
import {
  awards,
  AWARDS_BEST_FIRST,
  earnedMerits,
  meritLevels,
  MERITS_BEST_FIRST,
  WHOLE_SHARE,
  winningAwards,
  type Step,
} from '../results/awards';

export const awardBases = { score: '按分数线', share: '按名次比例' } as const;
export const materialUnits = { student: '每名考生', campus: '每个校区' } as const;

const linesOf = <Line extends z.ZodType>(label: string, line: Line): z.ZodArray<Line> =>
  z.array(line, `请设置${label}`).max(limits.examItems, `${label}最多 ${limits.examItems} 行`);

const Quantity = integer('数量', 1, 9999);

export const SchemeFields = z.object({
  awardBasis: textCode('评奖方式', awardBases),
  awards: linesOf(
    '奖项',
    z.object({
      code: numericCode('奖项', winningAwards),
      threshold: optional(hundredths('分数线或比例', limits.examPoints * 2)),
    }),
  ),
  merits: linesOf(
    '特优等级',
    z.object({
      code: numericCode('特优等级', earnedMerits),
      threshold: optional(hundredths('获奖率', 100)),
    }),
  ),
  prizes: linesOf(
    '奖品',
    z.object({
      award: numericCode('奖项', awards),
      name: text('奖品名称', 20),
      quantity: Quantity,
    }),
  ),
  materials: linesOf(
    '物料',
    z.object({
      per: textCode('计量方式', materialUnits),
      name: text('物料名称', 20),
      quantity: Quantity,
      detail: optional(text('规格', 50)),
      remark: optional(text('备注', 50)),
    }),
  ),
});
type Sent = z.output<typeof SchemeFields>;

/** The steps that are in use, best first. A blank threshold is a step that is not given. */
export function stepsInUse(sent: Sent['awards'], order: readonly number[]): Step[] {
  return sent
    .flatMap(({ code, threshold }) => (typeof threshold === 'number' ? { code, threshold } : []))
    .toSorted((one, other) => order.indexOf(one.code) - order.indexOf(other.code));
}

export function checkScheme(sent: Sent, context: z.RefinementCtx): void {
  function checkSteps(
    list: 'awards' | 'merits',
    order: readonly number[],
    names: Labels,
    isShare: boolean,
  ): void {
    const steps = stepsInUse(sent[list], order);
    for (const [place, step] of steps.entries()) {
      const message = faultOfStep(step, steps[place - 1], names, isShare);
      const at = sent[list].findLastIndex(({ code }) => code === step.code);
      if (message) context.addIssue({ code: 'custom', path: [list, at, 'threshold'], message });
    }
  }
  checkSteps('awards', AWARDS_BEST_FIRST, awards, sent.awardBasis === 'share');
  checkSteps('merits', MERITS_BEST_FIRST, meritLevels, false);
}

function faultOfStep(
  { code, threshold }: Step,
  better: Step | undefined,
  names: Labels,
  isShare: boolean,
): string | undefined {
  if (threshold === 0) return '须大于 0；不设这一档请留空';
  if (isShare && threshold > WHOLE_SHARE) return '比例不能超过 100%';
  if (!better) return undefined;
  const name = labelOf(names, better.code);
  if (better.code === code) return `${name}设了两次`;
  if (isShare) return threshold > better.threshold ? undefined : `须大于${name}的比例`;
  return threshold < better.threshold ? undefined : `须低于${name}`;
}

const Steps = z.array(z.object({ code: z.int(), threshold: Hundredths }));

export const Scheme = z.object({
  awardBasis: codeOf(awardBases),
  awards: Steps.describe('Least totals, or percentages counted from the top'),
  merits: Steps.describe('Least award rates, in percent'),
  prizes: z.array(z.object({ award: z.int(), name: z.string(), quantity: z.int() })),
  materials: z.array(
    z.object({
      per: codeOf(materialUnits),
      name: z.string(),
      quantity: z.int(),
      detail: MaybeText,
      remark: MaybeText,
    }),
  ),
});
export type Scheme = z.infer<typeof Scheme>;

/** Each part in words, for the exam's page and the audit log. */
export function describeScheme(
  scheme: Scheme,
): Record<'awardRules' | 'meritRules' | 'prizes' | 'materials', string | null> {
  const list = <Item>(items: Item[], describe: (item: Item) => string): string | null =>
    items.map(describe).join('；') || null;
  const reach = (threshold: number): string =>
    scheme.awardBasis === 'share' ? `前 ${threshold}%` : `${threshold} 分起`;
  return {
    awardRules: list(
      scheme.awards,
      (step) => `${labelOf(awards, step.code)} ${reach(step.threshold)}`,
    ),
    meritRules: list(
      scheme.merits,
      ({ code, threshold }) => `${labelOf(meritLevels, code)} 获奖率 ${threshold}% 起`,
    ),
    prizes: list(
      scheme.prizes,
      ({ award, name, quantity }) => `${labelOf(awards, award)} ${name} × ${quantity}`,
    ),
    materials: list(
      scheme.materials,
      ({ per, name, quantity }) => `${materialUnits[per]} ${name} × ${quantity}`,
    ),
  };
}
