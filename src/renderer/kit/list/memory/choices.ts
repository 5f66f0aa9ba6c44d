// What may be stored of a list's filters: what was picked from a set, and never what was typed.
import { mapValues } from 'es-toolkit';
import { periodsAround, z, type Period } from '@shared/platform';

export type FilterValues = Record<string, string | number | undefined>;

/** One end of a period with a name, so that 本月 is still this month when it is recalled. */
const PeriodEnd = z.object({
  period: z.enum(['今天', '本月', '上月', '今年', '去年']),
  end: z.enum(['from', 'to']),
});

/** By field. Null is a filter that the list starts with, cleared. */
export const Choices = z.record(z.string(), z.union([z.string(), z.number(), z.null(), PeriodEnd]));
export type Choices = z.infer<typeof Choices>;

const namedPeriods = (today: string): Record<z.infer<typeof PeriodEnd>['period'], Period> => ({
  今天: { from: today, to: today },
  ...periodsAround(today),
});

export function valuesOf(choices: Choices, today: string): FilterValues {
  return mapValues(choices, (choice) => {
    if (choice === null) return undefined;
    return typeof choice === 'object' ? namedPeriods(today)[choice.period][choice.end] : choice;
  });
}

/** Nothing for days that have no name: by tomorrow they would only hide what is new. */
export function choicesOfPeriod(
  fields: Record<keyof Period, string>,
  { from, to }: Partial<Period>,
  today: string,
): Choices | undefined {
  const named = namedPeriods(today);
  const period = PeriodEnd.shape.period.options.find(
    (name) => named[name].from === from && named[name].to === to,
  );
  return period && { [fields.from]: { period, end: 'from' }, [fields.to]: { period, end: 'to' } };
}
