// A family is spoken to on the day of its trial, unless a call is planned before it.
import { updateRecord, updateRows, type Context, type Tables } from '@server/platform';
import { LEAD, requireLead } from '../leads/view';

/** The trial remembers the date that it displaces. */
export async function followUpOn(
  context: Context,
  { id, leadId }: Pick<Tables['trial'], 'id' | 'leadId'>,
  day: string,
): Promise<void> {
  const { nextFollowDate: planned } = await requireLead(context, leadId);
  if (planned && planned > context.today && planned <= day) return;
  await updateRecord(context, LEAD, { id: leadId }, { followUpDay: day });
  await updateRows(context.db, 'trial', { id }, { followUpSet: day, followUpBefore: planned });
}

/** For a trial that has been deleted. A date that somebody has chosen since then stays. */
export async function withdrawFollowUp(context: Context, trial: Tables['trial']): Promise<void> {
  const { db, today } = context;
  const { leadId, followUpSet, followUpBefore } = trial;
  if (!followUpSet) return;
  await updateRows(db, 'trial', { leadId, followUpBefore: followUpSet }, { followUpBefore });
  if ((await requireLead(context, leadId)).nextFollowDate !== followUpSet) return;

  await updateRecord(context, LEAD, { id: leadId }, { followUpDay: followUpBefore });
  const next = await db
    .selectFrom('trial')
    .innerJoin('classLesson', 'classLesson.id', 'trial.classLessonId')
    .select(['trial.id', 'leadId', 'day'])
    .where((eb) => eb.and({ leadId, state: 'booked' }))
    .where('day', '>=', today)
    .orderBy('day')
    .executeTakeFirst();
  if (next) await followUpOn(context, next, next.day);
}
