import { addDays, ClassState } from '@shared/platform';
import { schoolTerms } from '@shared/curriculum';
import { classes } from '@shared/teaching';
import { enrolments } from '@shared/desk';
import { rollovers, termRenewals } from '@shared/planning';
import type { Stage } from '@server/platform';

const SAID = [
  { intention: 'willing', note: '周末来交费' },
  { intention: 'thinking', note: '想先看看期末作品' },
  { intention: 'leaving', reason: 'time', note: '和钢琴课冲突' },
] as const;

/** For the first term that is mostly after the campus's running classes. */
async function draftAt(
  { admin, today }: Stage,
  schoolId: string,
  mostClasses: number,
): Promise<{ id: string } | undefined> {
  const { records } = await admin(classes.list, { schoolId, classState: `${ClassState.started}` });
  const lastDay =
    records
      .map(({ startClassEndTime }) => startClassEndTime)
      .toSorted()
      .at(-1) ?? today;
  const term = (await admin(schoolTerms.all, {})).findLast(
    ({ startDate, endDate }) => startDate > today && endDate > addDays(lastDay, 45),
  );
  const classIds = records.slice(-mostClasses).map(({ id }) => id);
  return term && admin(rollovers.add, { schoolId, termId: term.id, classIds });
}

/** The first campus has a draft. The last has published one for two classes, whose families are being asked. */
export async function addRollovers(stage: Stage): Promise<void> {
  const { admin, campuses } = stage;
  await draftAt(stage, campuses[0]?.id ?? '', 6);
  const draft = await draftAt(stage, campuses.at(-1)?.id ?? '', 2);
  if (!draft) return;
  // After school, since the weekend's rooms go to the classes that follow these.
  for (const [at, { id }] of (await admin(rollovers.get, draft)).classes.entries())
    await admin(rollovers.editClasses, {
      ...draft,
      ids: [id],
      weekdays: `${at + 3}`,
      beginTime: '16:30',
    });
  await admin(rollovers.publish, await admin(rollovers.get, draft));
  const classIds = (await admin(rollovers.get, draft)).classes.flatMap(
    ({ classId }) => classId ?? [],
  );
  await admin(termRenewals.invite, { classIds });
  for (const classId of classIds)
    for (const [at, { studentId }] of (await admin(termRenewals.students, { classId })).entries()) {
      const said = SAID[at];
      if (said) await admin(termRenewals.record, { ...said, classId, studentId });
      else if (at % 3 > 0) await admin(enrolments.signUp, { classId, studentId });
    }
}
