import { DAY_MS, timestampOf } from '@shared/platform';
import { isMissed } from '@shared/teaching';
import { noticeKinds, TOLD_ALREADY, type NewsKind, type NoticeKind } from '@shared/notices';
import { insertRows, newId, Refusal, type Context, type Db, type Tables } from '@server/platform';
import { isSwitchedOn } from '@server/admin';
import { isSuspendedOn, staysIn, type ClassRow } from '@server/teaching';
import { requireCalledLesson, seatsOf } from '@server/desk';
import { recipientsOf } from '../wechat/recipients';
import { textOf, timeFact, type Facts } from './wording';

// Two clerks, or one double click, must not ring a parent's phone twice.
export const REPEAT_WINDOW_MS = 10 * 60_000;
const ON_ITS_WAY = ['pending', 'sent', 'delivered'] as const;
const NOBODY = { openid: null, recipient: null };

export const UNTRIED = {
  attempts: 0,
  doubtTime: null,
  wechatId: null,
  wechatError: null,
  subjectId: null,
  was: null,
};

export interface Notice {
  kind: Exclude<NoticeKind, NewsKind>;
  target: ClassRow;
  /** What it is about. */
  occasion: { startDate: string; beginTime: string | null; classroomName: string | null };
  /** Without it, the whole class. */
  studentId?: string;
  /** The lesson whose roll is the audience, instead of the class. */
  rollOf?: string;
  batchId?: string | null;
}

type Child = Pick<Tables['student'], 'id' | 'name'>;

/** A lesson's roll has its make-up guests, and those on leave are not expected. */
async function expectedAt(db: Db, lessonId: string): Promise<string[]> {
  const seats = await seatsOf(db, await requireCalledLesson(db, lessonId));
  const expected = seats.filter(({ mark }) => !isMissed(mark)).map((seat) => seat.studentId);
  if (expected.length === 0) throw new Refusal('这节课没有要来上课的学员');
  return expected;
}

/** A family is not called to a day on which its child is suspended. */
async function membersDue(db: Db, { target, studentId, occasion }: Notice): Promise<string[]> {
  const members = (await staysIn(db, target.id)).filter(
    (stay) => !stay.leaveTime && (!studentId || stay.studentId === studentId),
  );
  const due = members.filter((stay) => !isSuspendedOn(stay, occasion.startDate));
  if (members.length > 0 && due.length === 0)
    throw new Refusal(
      `${studentId ? '该学员' : '全班学员'}在 ${occasion.startDate} 停课，不用通知`,
    );
  return due.map((stay) => stay.studentId);
}

async function childrenOf(db: Db, notice: Notice): Promise<Child[]> {
  const { studentId, rollOf } = notice;
  const audience = await (rollOf ? expectedAt(db, rollOf) : membersDue(db, notice));
  let students = db
    .selectFrom('student')
    .select(['id', 'name'])
    .where('id', 'in', ['', ...audience]);
  if (studentId) students = students.where('id', '=', studentId);
  const found = await students.orderBy('pinyin', 'desc').execute();
  if (found.length === 0) throw new Refusal(studentId ? '该学员不在这个班级' : '这个班还没有学员');
  return found;
}

/** Writes a message for each bound parent in the command's own transaction; the outbox sends them afterwards. */
export async function queueNotice(context: Context, notice: Notice): Promise<boolean> {
  const { kind, target, occasion, batchId } = notice;
  const { db, caller, now, epochMs } = context;
  const ofClass = db
    .selectFrom('message')
    .select(['openid', 'text', 'status', 'studentId'])
    .where('classId', '=', target.id);
  const repeated = batchId ? await ofClass.where('batchId', '=', batchId).execute() : [];
  if (repeated.length > 0) return repeated.some(({ status }) => status !== 'unsent');

  const students = await childrenOf(db, notice);
  const recipients = await recipientsOf(
    db,
    students.map(({ id }) => id),
  );
  const isOpen = await isSwitchedOn(db, 'wechat');
  const lately = await ofClass
    .where('status', 'in', ON_ITS_WAY)
    .where('createTime', '>', timestampOf(epochMs - REPEAT_WINDOW_MS))
    .where('createTime', '<', timestampOf(epochMs + REPEAT_WINDOW_MS))
    .execute();
  const [time, place] = [
    timeFact(occasion.startDate, occasion.beginTime),
    target.schoolName + (occasion.classroomName ?? ''),
  ];
  const batch = {
    campusId: target.schoolId,
    classId: target.id,
    batchId: batchId ?? newId(),
    kind,
    senderId: caller.id,
  };
  const timing = { createTime: now, dueTime: now, expireTime: timestampOf(epochMs + DAY_MS) };

  function whyNot(studentId: string, openid: string | null, text: string): string | null {
    if (!isOpen) return '本机构没有开通微信通知';
    if (!openid) return '家长没有绑定微信';
    const isTold = lately.some(
      (sent) => sent.studentId === studentId && sent.openid === openid && sent.text === text,
    );
    return isTold ? TOLD_ALREADY : null;
  }

  const messages = students.flatMap(({ id: studentId, name }) => {
    const facts: Facts = [name, target.className, time, place];
    const text = textOf(kind, facts);
    const bound = recipients.filter((one) => isOpen && one.studentId === studentId);
    // A family that WeChat cannot reach is listed once, to be told by hand.
    return (bound.length > 0 ? bound : [NOBODY]).map(({ openid, recipient }): Tables['message'] => {
      const reason = whyNot(studentId, openid, text);
      return {
        ...batch,
        ...timing,
        ...UNTRIED,
        id: newId(),
        studentId,
        openid,
        recipient,
        text,
        facts: JSON.stringify(facts),
        status: reason ? 'unsent' : 'pending',
        reason,
      };
    });
  });
  await insertRows(db, 'message', messages);
  const after = { notice: `${noticeKinds[kind]}，${students.length} 位学员的家长` };
  context.changes.push({
    table: 'class',
    id: target.id,
    campusId: target.schoolId,
    before: null,
    after,
  });
  return messages.some(({ status }) => status === 'pending');
}
