import { overlap, type ClassLesson } from '@shared/teaching';
import type { trials } from '@shared/desk';
import {
  can,
  deleteRecords,
  insertRecord,
  Refusal,
  requireRow,
  updateRecord,
  type Context,
  type Db,
  type Handlers,
  type Tables,
  type UnruledDb,
} from '@server/platform';
import { requireClass, requireClassLesson } from '@server/teaching';
import { requireLead } from '../leads/view';
import { requireCalledLesson, requireOwn, type CalledLesson } from '../roll-calls/roll';
import { followUpOn, withdrawFollowUp } from './follow-up';
import { trialChoices } from './lessons';
import { childrenAt, NOT_COME, TRIAL, trialsOf } from './view';

function requireTrial(db: Db, id: string): Promise<Tables['trial']> {
  const visible = db.selectFrom('trial').innerJoin('lead', 'lead.id', 'trial.leadId');
  return requireRow(db, visible.selectAll('trial'), id, TRIAL.label);
}

/** The desk looks after any lesson's trials, and a teacher after those of their own. */
async function requireMarkable(context: Context, lessonId: string): Promise<CalledLesson> {
  const lesson = await requireCalledLesson(context.db, lessonId);
  if (!can(context.caller, 'lead:trial')) requireOwn(context, lesson);
  return lesson;
}

async function requireFreeFor(db: UnruledDb, leadId: string, wanted: ClassLesson): Promise<void> {
  for (const { lesson, state } of await trialsOf(db, leadId)) {
    if (lesson?.id === wanted.id) throw Refusal.at('lessonId', '已经约过这节课的试听');
    if (lesson && state !== 'missed' && overlap(lesson, wanted))
      throw Refusal.at('lessonId', '这个时间已经约了另一节试听');
  }
}

export const trialHandlers = {
  choices: async ({ leadId, keyword }, context) =>
    trialChoices(context, await requireLead(context, leadId), keyword),

  async book({ leadId, lessonId }, context) {
    const { db, today } = context;
    const lead = await requireLead(context, leadId);
    const lesson = await requireClassLesson(db, lessonId);
    if (lead.studentId) throw new Refusal(`${lead.name}已经是正式学员，请直接报名`);
    if (lesson.schoolId !== lead.schoolId)
      throw Refusal.at('lessonId', '只能约意向学员所在校区的课');
    if (lesson.startDate < today) throw Refusal.at('lessonId', '这节课已经过去了，请另选一节');
    const { courseName, isOneToOne } = await requireClass(context, lesson.clazzId);
    if (isOneToOne) throw Refusal.at('lessonId', '别人的一对一不能试听');
    await requireFreeFor(context.unruled, leadId, lesson);

    const id = await insertRecord(context, TRIAL.table, {
      campusId: lead.schoolId,
      leadId,
      classLessonId: lesson.id,
      courseName,
      state: 'booked',
    });
    await followUpOn(context, { id, leadId }, lesson.startDate);
    return { id };
  },

  async cancel({ id }, context) {
    const trial = await requireTrial(context.db, id);
    if (trial.state !== 'booked') throw new Refusal('已登记结果的试听不能取消，请先改回“待试听”');
    await deleteRecords(context, TRIAL, [id]);
    await withdrawFollowUp(context, trial);
  },

  async mark({ id, state }, context) {
    const { classLessonId } = await requireTrial(context.db, id);
    if (!classLessonId) throw new Refusal('这节课已取消，请另约试听');
    const { day } = await requireMarkable(context, classLessonId);
    if (state !== 'booked' && day > context.today)
      throw new Refusal(`这节课在 ${day}，还不能登记试听结果`);
    return updateRecord(context, TRIAL, { id }, { state, ...(state !== 'attended' && NOT_COME) });
  },

  async atLesson({ lessonId }, context) {
    await requireMarkable(context, lessonId);
    return childrenAt(context.db, lessonId);
  },
} satisfies Handlers<typeof trials>;
