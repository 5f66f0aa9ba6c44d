// Tells a family that its child has come or gone. It only queues, so the door never waits for WeChat.
import { sql } from 'kysely';
import { dayIn, MINUTE_MS, timestampOf } from '@shared/platform';
import { noticeKinds } from '@shared/notices';
import {
  findRow,
  foresee,
  insertRows,
  newId,
  rowsWith,
  type Context,
  type Tables,
} from '@server/platform';
import { storedService } from '@server/admin';
import type { Passage } from '@server/desk';
import { recipientsOf } from '../wechat/recipients';
import { lacksConsent, NO_CONSENT } from './consent';
import { REPEAT_WINDOW_MS, UNTRIED } from './queue';
import { withdraw } from './withdraw';
import { describeMessage, textOf, timeFact, type Facts } from './wording';

/** Time for the clerk to see a slip and undo it. */
const HOLD_MS = MINUTE_MS;
/** Older news would only alarm: a family may have the child home again. */
const FRESH_MINUTES = 15;
const LIFE_MS = 30 * MINUTE_MS;

type Told = Pick<Tables['message'], 'id' | 'text' | 'recipient'>;

const batchOf = ({ kind, lesson }: Passage): string => `${kind}:${lesson.id}`;

/** Gone or on their way: about this lesson, or so lately that they are about this passage. */
function messagesAbout({ unruled, epochMs, today }: Context, passage: Passage): Promise<Told[]> {
  const { kind, studentId, lesson } = passage;
  const lately = timestampOf(epochMs - REPEAT_WINDOW_MS);
  return rowsWith(unruled, 'message', { campusId: lesson.campusId, studentId, kind })
    .select(['id', 'text', 'recipient'])
    .where('createTime', '>=', today)
    .where('status', 'not in', ['unsent', 'failed'])
    .where((eb) => eb('batchId', '=', batchOf(passage)).or('createTime', '>', lately))
    .execute();
}

export async function announcePassage(context: Context, passage: Passage): Promise<void> {
  const { unruled: db, caller, now, today, epochMs } = context;
  const { kind, studentId, lesson, time, collector } = passage;
  const wechat = await storedService(db, 'wechat');
  if (!wechat?.isEnabled || !wechat.values[`${kind}Template`]) return;
  const recipients = await recipientsOf(db, [studentId]);
  const student = recipients[0] && (await findRow(db, 'student', { id: studentId }));
  if (!student || (await messagesAbout(context, passage)).length > 0) return;

  const { className, campusName } = await db
    .selectFrom('class')
    .innerJoin('department', 'department.id', 'class.campusId')
    .select(['class.name as className', 'department.name as campusName'])
    .where('class.id', '=', lesson.classId)
    .executeTakeFirstOrThrow();
  const when = timeFact(dayIn(time), time.slice(11, 16));
  const facts: Facts = [student.name, className, when, collector ?? campusName];
  const isStale = time < timestampOf(epochMs - FRESH_MINUTES * MINUTE_MS);
  const reason =
    ((await lacksConsent(db, studentId, today)) && NO_CONSENT) ||
    (isStale && `事后补记的，已过了 ${FRESH_MINUTES} 分钟以上`) ||
    null;
  await insertRows(
    db,
    'message',
    recipients.map(({ openid, recipient }): Tables['message'] => ({
      ...UNTRIED,
      id: newId(),
      campusId: lesson.campusId,
      classId: lesson.classId,
      batchId: batchOf(passage),
      kind,
      studentId,
      openid,
      recipient,
      text: textOf(kind, facts),
      facts: JSON.stringify(facts),
      status: reason ? 'unsent' : 'pending',
      reason,
      senderId: caller.id,
      createTime: now,
      dueTime: timestampOf(epochMs + HOLD_MS),
      expireTime: timestampOf(epochMs + LIFE_MS),
    })),
  );
}

export async function retractPassage(context: Context, passage: Passage): Promise<void> {
  for (const { id } of await messagesAbout(context, passage))
    await withdraw(context.unruled, sql`id = ${id}`, { status: 'unsent', reason: '发出前已撤销' });
  await foresee(context, async () => ({
    title: `${noticeKinds[passage.kind]}已经发出，收不回来`,
    advice: '撤销后，请打电话告诉家长。',
    affected: (await messagesAbout(context, passage)).map(describeMessage),
  }));
}
