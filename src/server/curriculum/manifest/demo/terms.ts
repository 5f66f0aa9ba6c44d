import { addDays } from '@shared/platform';
import { schoolTerms } from '@shared/curriculum';
import type { Stage } from '@server/platform';
import { usualTermsOf } from '../../terms/usual';

export async function addTerms({ admin, today }: Stage): Promise<void> {
  const year = Number(today.slice(0, 4));
  for (const term of [year - 1, year, year + 1].flatMap(usualTermsOf))
    if (term.endDate > addDays(today, -200) && term.startDate < addDays(today, 200))
      await admin(schoolTerms.add, term);
}
