// A child on a trial is on no roll. Checking in marks the trial as attended, and uses no lesson.
import { sql, type Expression, type SqlBool } from 'kysely';
import { describeGuardian } from '@shared/students';
import type { Presence, trialCheckIn, TrialVisitor } from '@shared/desk';
import {
  Refusal,
  updateRecord,
  type Columns,
  type Context,
  type Handlers,
  type Tables,
} from '@server/platform';
import { NOT_COME, TRIAL } from '../../trials/view';
import { doorNotesOf } from './door-notes';
import { refuseIfGone } from './presence';

export type TrialAtDoor = TrialVisitor & { lessonId: string; studentId: string | null };

function presenceOf(
  { state, departTime }: Pick<Tables['trial'], 'state' | 'departTime'>,
  hasBegun: boolean,
): Presence {
  if (state === 'attended') return departTime ? 'gone' : 'here';
  return state === 'missed' || hasBegun ? 'missing' : 'expected';
}

/** `which` may name the columns of `trial` and `lead`. */
export async function trialsToday(
  { db, today, now }: Context,
  which: Expression<SqlBool>,
): Promise<TrialAtDoor[]> {
  const rows = await db
    .selectFrom('trial')
    .innerJoin('classLesson', 'classLesson.id', 'trial.classLessonId')
    .innerJoin('lead', 'lead.id', 'trial.leadId')
    .leftJoin('account', 'account.id', 'lead.ownerId')
    .select(['trial.id as trialId', 'classLesson.id as lessonId', 'classLesson.beginTime'])
    .select(['trial.state', 'arriveTime', 'callNote', 'departTime', 'collector', 'leadId'])
    .select(['lead.name', 'lead.phone', 'lead.studentId', 'motherName', 'fatherName'])
    .select('account.realname as ownerName')
    .where('classLesson.day', '=', today)
    .where(which)
    .orderBy('classLesson.beginTime')
    .orderBy('lead.pinyin')
    .orderBy('trial.id')
    .execute();
  if (rows.length === 0) return [];
  const notes = await doorNotesOf(
    db,
    rows.flatMap(({ studentId }) => studentId ?? []),
  );
  return rows.map((row) => ({
    ...row,
    presence: presenceOf(row, now >= `${today} ${row.beginTime}`),
    careNote: notes(row.studentId ?? '').careNote,
    mayCollect: [
      describeGuardian({ relation: 'mother', name: row.motherName }),
      describeGuardian({ relation: 'father', name: row.fatherName }),
    ],
  }));
}

export async function requireTrialToday(context: Context, trialId: string): Promise<TrialAtDoor> {
  const [trial] = await trialsToday(context, sql`trial.id = ${trialId}`);
  if (!trial) throw Refusal.missing('今天的试听');
  return trial;
}

const note = (context: Context, id: string, news: Partial<Columns<'trial'>>): Promise<void> =>
  updateRecord(context, TRIAL, { id }, news);

export const trialCheckInHandlers = {
  async add({ trialId }, context) {
    const isRepeat = Boolean((await requireTrialToday(context, trialId)).arriveTime);
    if (!isRepeat) await note(context, trialId, { state: 'attended', arriveTime: context.now });
    return { ...(await requireTrialToday(context, trialId)), isRepeat };
  },

  async undo({ trialId }, context) {
    const { name, arriveTime } = await requireTrialToday(context, trialId);
    if (!arriveTime) throw new Refusal(`${name}还没有签到，或者已经撤销`);
    await note(context, trialId, { state: 'booked', ...NOT_COME });
  },

  async noteCall({ trialId, callNote }, context) {
    await requireTrialToday(context, trialId);
    await note(context, trialId, { callNote });
  },

  async depart({ trialId, collector }, context) {
    const trial = await requireTrialToday(context, trialId);
    refuseIfGone(trial);
    if (trial.presence !== 'here') throw new Refusal(`${trial.name}还没有签到`);
    await note(context, trialId, { collector, departTime: context.now });
  },

  async undoDeparture({ trialId }, context) {
    if (!(await requireTrialToday(context, trialId)).departTime)
      throw new Refusal('没有登记过离校，或者已经撤销');
    await note(context, trialId, { collector: null, departTime: null });
  },
} satisfies Handlers<typeof trialCheckIn>;
