// A class's times as each family knew them are noted, and what differs once staff have finished is told.
import { sql } from 'kysely';
import { epochOf, HOUR_MS, timestampOf } from '@shared/platform';
import { endTimeOf } from '@shared/teaching';
import {
  findRow,
  findRows,
  foresee,
  hasRow,
  insertRows,
  newId,
  rowsWith,
  updateRows,
  type Context,
  type Db,
} from '@server/platform';
import { visibleAmong } from '@server/students';
import {
  absenceView,
  classLessonView,
  covers,
  IN_TIME_ORDER,
  isAway,
  staysIn,
} from '@server/teaching';
import { timeFact } from '../sending/wording';
import { recipientsOf } from '../wechat/recipients';
import { byDay, SETTLING_MS } from './hours';
import { switchedOn, type Teller } from './story';

/** As `2026-09-05 09:00-10:30`, in order. Families plan by the time, whichever lesson has it. */
type Times = string[];

const MOST_NAMED = 3;
/** With less warning than this, a family may have set out already. */
const SHORT_NOTICE_MS = 2 * HOUR_MS;

const startOf = (time: string): string => `${time.slice(0, 16)}:00`;
export const factOf = (time: string): string => timeFact(time.slice(0, 10), time.slice(11, 16));
const briefly = (time: string): string => timeFact(time.slice(0, 10), time.slice(11)).slice(5);

function inWords(times: Times): string {
  const named = times.slice(0, MOST_NAMED).map(briefly).join('、');
  return times.length > MOST_NAMED ? `${named} 等 ${times.length} 节` : named;
}

/** The class's own times, and those of each member, guest and child who has booked. */
export async function timesIn(
  db: Db,
  classId: string,
): Promise<{ all: Times; byStudent: Map<string, Times> }> {
  const lessons = await classLessonView(db)
    .where('class.id', '=', classId)
    .orderBy(IN_TIME_ORDER)
    .execute();
  const ids = lessons.map(({ id }) => id);
  const stays = await staysIn(db, classId);
  const booked = await findRows(db, 'booking', { classLessonId: ids });
  const guests = (
    await absenceView(db)
      .where('absence.makeUpLessonId', 'in', ['', ...ids])
      .execute()
  ).filter(isAway);
  const all: Times = [];
  const byStudent = new Map<string, Times>();
  for (const lesson of lessons) {
    const time = `${lesson.startDate} ${lesson.beginTime}-${endTimeOf(lesson)}`;
    const due = [
      ...stays.filter((stay) => covers(stay, lesson)),
      ...booked.filter(({ classLessonId }) => classLessonId === lesson.id),
      ...guests.filter(({ makeUpLessonId }) => makeUpLessonId === lesson.id),
    ];
    all.push(time);
    for (const id of new Set(due.map(({ studentId }) => studentId)))
      byStudent.set(id, [...(byStudent.get(id) ?? []), time]);
  }
  return { all, byStudent };
}

interface Change {
  gone: Times;
  added: Times;
}

/** Undefined where lessons were only added, or all that changed is past. */
export function changeOf(
  was: Times,
  { all, byStudent }: Awaited<ReturnType<typeof timesIn>>,
  studentId: string,
  now: string,
): Change | undefined {
  const isComing = (time: string): boolean => startOf(time) > now;
  const gone = was.filter((time) => !all.includes(time));
  const added = (byStudent.get(studentId) ?? []).filter(
    (time) => !was.includes(time) && isComing(time),
  );
  return gone.length > 0 && [...gone, ...added].some(isComing) ? { gone, added } : undefined;
}

export function describeChange({ gone, added }: Change): string {
  const outcome = added.length > 0 ? `改到 ${inWords(added)}` : '取消';
  return `原定 ${inWords(gone)} 的课${outcome}`;
}

async function foreseeTelling(context: Context, classId: string, dueTime: string): Promise<void> {
  const { db, unruled, now } = context;
  const noted = await rowsWith(unruled, 'news', { subjectId: classId })
    .innerJoin('student', 'student.id', 'news.studentId')
    .select(['student.id', 'student.name', 'was'])
    .orderBy('student.id')
    .execute();
  const times = await timesIn(unruled, classId);
  const changes = (await visibleAmong(db, noted)).flatMap(({ id, name, was }) => {
    const change = changeOf(JSON.parse(was ?? '[]') as Times, times, id, now);
    return change ? { name, ...change } : [];
  });
  const soon = timestampOf(epochOf(dueTime) + SHORT_NOTICE_MS);
  const isUrgent = changes
    .flatMap(({ gone, added }) => [...gone, ...added].map(startOf))
    .some((start) => start > now && start < soon);
  const isHeld = dueTime > timestampOf(context.epochMs + SETTLING_MS);
  await foresee(context, () => ({
    title: `这些学员的家长会在${isHeld ? '早上 8 点' : ' 10 分钟后'}收到微信通知`,
    advice: isUrgent
      ? '那时离上课已经很近或者来不及了，请再打电话告诉家长。'
      : '在这之前改回去就不会发。没有绑定微信的家长请另行通知。',
    affected: changes.map((change) => ({ text: `${change.name}：${describeChange(change)}` })),
  }));
}

export async function noteTimes(context: Context, classId: string): Promise<() => Promise<void>> {
  const { unruled: db, now, epochMs } = context;
  if ((await switchedOn(db, 'timeChange')).length === 0) return () => Promise.resolve();
  const { byStudent } = await timesIn(db, classId);
  const ofClass = { kind: 'timeChange', subjectId: classId } as const;
  const timing = { dueTime: byDay(epochMs + SETTLING_MS), createTime: now };
  const unnoted = new Set(
    (await recipientsOf(db, [...byStudent.keys()])).map((one) => one.studentId),
  );
  for (const { studentId } of await findRows(db, 'news', ofClass)) unnoted.delete(studentId);
  await updateRows(db, 'news', ofClass, timing);
  await insertRows(
    db,
    'news',
    [...unnoted].map((studentId) => {
      const was = JSON.stringify(byStudent.get(studentId));
      return { ...ofClass, ...timing, id: newId(), studentId, was };
    }),
  );
  return async () => {
    if (context.consequences) await foreseeTelling(context, classId, timing.dueTime);
  };
}

export const tellTimeChange: Teller = async ({ db, now }, { id, studentId, subjectId, was }) => {
  const target = await findRow(db, 'class', { id: subjectId });
  const times = await timesIn(db, subjectId);
  const change = changeOf(JSON.parse(was ?? '[]') as Times, times, studentId, now);
  if (!target || !change) return undefined;
  const { gone, added } = change;
  const theirs = { studentId, classId: subjectId };
  const stays = await findRows(db, 'enrolment', theirs, ['leaveTime']);
  const hasLeft = stays.length > 0 && stays.every(({ leaveTime }) => leaveTime);
  if (hasLeft && added.length === 0) return undefined;

  const [first = ''] = gone;
  const time = factOf(added[0] ?? first);
  const isOne = gone.length === 1 && added.length <= 1;
  // A clerk's own 调课通知 has named the new time already.
  const byHand = sql<boolean>`id > ${id} and status not in ('unsent', 'failed') and facts like ${`%"${time}"%`}`;
  if (
    isOne &&
    added[0] &&
    (await hasRow(db, 'message', { ...theirs, kind: 'classChange' }, byHand))
  )
    return undefined;
  const outcome = added.length > 0 ? '改到此时' : '取消';
  const day = factOf(first).slice(5).replace(' ', '');
  return {
    key: `timeChange:${id}`,
    campusId: target.campusId,
    classId: target.id,
    sentence: `${target.name}${describeChange(change)}`,
    facts: [
      target.name,
      time,
      isOne
        ? `原${day}的课${outcome}`
        : `${gone.length}节课${added[0] ? '有调整' : '取消'}，请看课表`,
    ],
  };
};
