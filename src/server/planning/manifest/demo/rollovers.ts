import { ClassState } from '@shared/platform';
import { schoolTerms } from '@shared/curriculum';
import { classes } from '@shared/teaching';
import { rollovers } from '@shared/planning';
import type { Stage } from '@server/platform';

/** A draft at the first campus, for the first term after its running classes have ended. */
export async function addRollover({ admin, campuses }: Stage): Promise<void> {
  const schoolId = campuses[0]?.id ?? '';
  const { records: running } = await admin(classes.list, {
    schoolId,
    classState: `${ClassState.started}`,
  });
  const lastDay =
    running
      .map(({ startClassEndTime }) => startClassEndTime)
      .toSorted()
      .at(-1) ?? '';
  const term = (await admin(schoolTerms.all, {})).findLast(({ startDate }) => startDate > lastDay);
  if (term)
    await admin(rollovers.add, {
      schoolId,
      termId: term.id,
      classIds: running.map(({ id }) => id),
    });
}
