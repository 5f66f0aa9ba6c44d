import { noticeKinds, type NoticeKind } from '@shared/contract/notices';
import { DAY_MS, timestampOf } from '@shared/time';
import type { ClassRow } from '../classes/view';
import { newId } from '../db/identifiers';
import { insertRows } from '../db/insert-rows';
import type { Tables } from '../db/tables';
import { places } from '../enrolments/places';
import type { Context } from '../http/handler';
import { Refusal } from '../refusal';
import { isSwitchedOn } from '../services/settings';
import { textOf, timeFact, type Facts } from './wording';

// Two clerks, or one double click, must not ring a parent's phone twice.
const REPEAT_WINDOW_MS = 10 * 60_000;
const ON_ITS_WAY = ['pending', 'sent', 'delivered'] as const;

export interface Notice {
  kind: NoticeKind;
  target: ClassRow;
  /** What it is about. */
  occasion: { startDate: string; beginTime: string | null; classroomName: string | null };
  /** Without it, the whole class. */
  studentId?: string;
  batchId?: string | null;
}

/** Writes a message for each family in the command's own transaction; the outbox sends them afterwards. */
export async function queueNotice(
  context: Context,
  { kind, target, occasion, studentId, batchId }: Notice,
): Promise<boolean> {
  const { db, caller, now, epochMs } = context;
  const ofClass = db
    .selectFrom('message')
    .select(['studentId', 'text', 'status'])
    .where('classId', '=', target.id);
  const repeated = batchId ? await ofClass.where('batchId', '=', batchId).execute() : [];
  if (repeated.length > 0) return repeated.some(({ status }) => status !== 'unsent');

  let members = places(db)
    .innerJoin('student', 'student.id', 'enrolment.studentId')
    .select(['student.id', 'name', 'openid'])
    .where('classId', '=', target.id);
  if (studentId) members = members.where('studentId', '=', studentId);
  const students = await members.orderBy('pinyin', 'desc').execute();
  if (students.length === 0)
    throw new Refusal(studentId ? '该学员不在这个班级' : '这个班还没有学员');

  const isOpen = await isSwitchedOn(db, 'wechat');
  const lately = await ofClass
    .where('status', 'in', ON_ITS_WAY)
    .where('createTime', '>', timestampOf(epochMs - REPEAT_WINDOW_MS))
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
  const timing = {
    createTime: now,
    dueTime: now,
    expireTime: timestampOf(epochMs + DAY_MS),
    attempts: 0,
    doubtTime: null,
    wechatId: null,
  };

  function whyNot(student: (typeof students)[number], text: string): string | null {
    if (!isOpen) return '本机构没有开通微信通知';
    if (!student.openid) return '家长没有绑定微信';
    return lately.some((sent) => sent.studentId === student.id && sent.text === text)
      ? '10 分钟内已发过同样的通知'
      : null;
  }

  const messages = students.map((student): Tables['message'] => {
    const facts: Facts = [student.name, target.className, time, place];
    const text = textOf(kind, facts);
    const reason = whyNot(student, text);
    const status = reason ? 'unsent' : 'pending';
    return {
      ...batch,
      ...timing,
      id: newId(),
      studentId: student.id,
      openid: student.openid,
      text,
      facts: JSON.stringify(facts),
      status,
      reason,
    };
  });
  await insertRows(db, 'message', messages);
  const after = { notice: `${noticeKinds[kind]}，${messages.length} 位家长` };
  context.changes.push({
    table: 'class',
    id: target.id,
    campusId: target.schoolId,
    before: null,
    after,
  });
  return messages.some(({ status }) => status === 'pending');
}
