import { addDays, DAY_MS, MINUTE_MS } from '@shared/platform';
import { comments, spanOf, teachingCalls, type ClassLesson, type Mark } from '@shared/teaching';
import { charges } from '@shared/money';
import { rollCalls } from '@shared/desk';
import type { Actor, Stage } from '@server/platform';

const EVERYTHING = { pageSize: 10_000, column: 'startDateTime', order: 'asc' } as const;
const REASONS = ['感冒发烧', '学校有活动', '随家人外出', '去看牙医', '参加比赛'];
const REMARKS = [
  '上课很专注，能主动举手回答问题，这几周的进步很明显。',
  '基础扎实，建议在家每天再练习十分钟。',
  '乐于帮助同学，小组合作时很有想法；动手之前再多想一步会更好。',
];

/** Calls the roll of past lessons, but for each campus's latest two, and adds what follows from it. */
export async function addAttendance(stage: Stage): Promise<void> {
  const { admin, campuses, signIn, travelTo, nowMs } = stage;
  const membersOf = await readMembers(admin);
  for (const { id: schoolId, classTeacherId = 'admin' } of campuses) {
    const office = await signIn(classTeacherId);
    travelTo(nowMs);
    const pending = { ...EVERYTHING, schoolId, scope: 'pending' } as const;
    const lessons = (await office(rollCalls.lessons, pending)).records.slice(0, -2);
    for (const lesson of lessons) await callRoll(stage, office, lesson, membersOf(lesson));
    for (const lesson of lessons.slice(-3)) await comment(stage, lesson, membersOf(lesson));
    travelTo(nowMs);
    await bookMakeUps(stage, office, schoolId);
  }
}

/** Every place in the demo was paid for as it was taken, so one call finds them all. */
async function readMembers(admin: Actor): Promise<(lesson: ClassLesson) => string[]> {
  const { records } = await admin(charges.list, { pageSize: EVERYTHING.pageSize });
  return ({ clazzId, startDateTime }) =>
    records
      .filter(({ classId, chargeTime }) => classId === clazzId && chargeTime <= startDateTime)
      .map(({ studentId }) => studentId);
}

async function callRoll(
  { chance, travelTo, today }: Stage,
  office: Actor,
  lesson: ClassLesson,
  studentIds: string[],
): Promise<void> {
  const { id, startDate: leaveDate } = lesson;
  const { startMs } = spanOf(lesson);
  const isRecent = leaveDate > addDays(today, -21);
  if (isRecent && studentIds.length > 0 && chance.percent(40)) {
    travelTo(startMs - DAY_MS / 2);
    const [studentId, reason] = [chance.pick(studentIds), chance.pick(REASONS)];
    await office(teachingCalls.leave.add, { studentId, lessonId: id, leaveDate, reason });
  }
  travelTo(startMs + 10 * MINUTE_MS);
  const marks = studentIds
    .filter(() => chance.percent(3))
    .map((studentId) => ({ studentId, mark: chance.pick<Mark>(['late', 'absent', 'leave']) }));
  await office(rollCalls.save, { id, marks });
}

async function comment(
  { chance, signIn, travelTo }: Stage,
  lesson: ClassLesson,
  studentIds: string[],
): Promise<void> {
  if (!lesson.teacherId) return;
  const teacher = await signIn(lesson.teacherId);
  travelTo(spanOf(lesson).endMs);
  for (const studentId of studentIds.slice(0, 3))
    await teacher(comments.add, { studentId, remark: chance.pick(REMARKS) });
}

/** The latest two who missed a lesson get a make-up, and the first also asks for leave ahead. */
async function bookMakeUps({ chance }: Stage, office: Actor, schoolId: string): Promise<void> {
  const { records } = await office(teachingCalls.leave.list, {
    schoolId,
    state: 'open',
    pageSize: 2,
  });
  for (const { id, number } of records) {
    const choices = await office(teachingCalls.leave.makeUpChoices, { id });
    const roomy = choices.filter(({ freePlaces }) => freePlaces > 0);
    const host = roomy.find((lesson) => lesson.number === number) ?? roomy[0];
    if (host) await office(teachingCalls.leave.bookMakeUp, { id, lessonId: host.id });
  }
  for (const { studentId, clazzId: classId } of records.slice(0, 1)) {
    const [next] = await office(teachingCalls.leave.lessons, { studentId, classId });
    if (!next) continue;
    const request = { studentId, lessonId: next.id, leaveDate: next.startDate };
    await office(teachingCalls.leave.add, { ...request, reason: chance.pick(REASONS) });
  }
}
