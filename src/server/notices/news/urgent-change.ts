// A closure cannot wait for the morning, or for staff to finish: its families are told at once.
import { DAY_MS, timestampOf } from '@shared/platform';
import { findRows, insertRows, newId, type Context, type Tables } from '@server/platform';
import type { ClassRow } from '@server/teaching';
import { lacksConsent, NO_CONSENT } from '../sending/consent';
import { UNTRIED } from '../sending/queue';
import { greeting } from '../sending/wording';
import { recipientsOf } from '../wechat/recipients';
import { switchedOn } from './story';
import { changeOf, describeChange, factOf, timesIn } from './time-change';

export interface Told {
  studentId: string;
  sentence: string;
  /** Null if it is on its way to a parent. */
  whyUnsent: string | null;
}

/** The room in a template's field. */
const FIELD_LENGTH = 20;

/** Makes a `change` to the class's lessons, and tells each family what it means for their child. */
export async function changeAndTell(
  context: Context,
  target: ClassRow,
  { batchId, reason }: { batchId: string; reason: string },
  change: () => Promise<void>,
): Promise<Told[]> {
  const { unruled: db, caller, now, today, epochMs } = context;
  const ofClass = { kind: 'timeChange', subjectId: target.id } as const;
  const before = await timesIn(db, target.id);
  const noted = (await findRows(db, 'news', ofClass, ['id'])).map(({ id }) => id);
  await change();
  // They would hear it twice. News of an earlier change is still to be told.
  await db
    .deleteFrom('news')
    .where((eb) => eb.and(ofClass))
    .where('id', 'not in', ['', ...noted])
    .execute();

  const after = await timesIn(db, target.id);
  const ids = [...before.byStudent.keys()];
  const isOpen = (await switchedOn(db, 'timeChange')).length > 0;
  const recipients = isOpen ? await recipientsOf(db, ids) : [];
  const told: Told[] = [];
  const messages: Tables['message'][] = [];
  for (const { id: studentId, name } of await findRows(db, 'student', { id: ids }, [
    'id',
    'name',
  ])) {
    // From the start of today: a lesson whose hour has passed may be among those that did not take place.
    const own = changeOf(before.byStudent.get(studentId) ?? [], after, studentId, today);
    if (!own?.gone[0]) continue;
    const sentence = `因${reason}停课，${target.className}${describeChange(own)}`;
    const detail = `${reason}停课，${own.added[0] ? '改期请看课表' : '不扣课时'}`;
    const facts = [name, target.className, factOf(own.gone[0]), detail.slice(-FIELD_LENGTH)];
    const bound = recipients.filter((one) => one.studentId === studentId);
    const whyUnsent = isOpen ? '家长没有绑定微信' : '没有开通微信的改期通知';
    const refusal = (await lacksConsent(db, studentId, today)) ? NO_CONSENT : null;
    told.push({ studentId, sentence, whyUnsent: bound.length > 0 ? refusal : whyUnsent });
    for (const { openid, recipient } of bound)
      messages.push({
        ...UNTRIED,
        id: newId(),
        campusId: target.schoolId,
        classId: target.id,
        studentId,
        batchId,
        kind: ofClass.kind,
        text: greeting(name, sentence),
        facts: JSON.stringify(facts),
        openid,
        recipient,
        status: refusal ? 'unsent' : 'pending',
        reason: refusal,
        senderId: caller.id,
        createTime: now,
        dueTime: now,
        expireTime: timestampOf(epochMs + DAY_MS),
      });
  }
  await insertRows(db, 'message', messages);
  return told;
}
