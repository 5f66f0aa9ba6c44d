import { addDays, dateOf, DAY_MS, dayIn, HOUR_MS, startOfDay } from '@shared/platform';
import { students } from '@shared/students';
import { spanOf } from '@shared/teaching';
import { charges } from '@shared/money';
import { CHANNELS, CHAT_TYPES, leadChats, leads, trials } from '@shared/desk';
import type { Actor, Stage } from '@server/platform';
import { inventFamily, type DemoStudent } from '@server/students';

const OPENING_MS = 10 * HOUR_MS;
const CHATS = [
  { chatResult: '好', detail: '孩子很感兴趣，家长想先听一节再定' },
  { chatResult: '好', detail: '问了上课时间和学费，周末都方便' },
  { chatResult: '一般', detail: '还在和别家比较，下周再联系' },
  { chatResult: '差', detail: '觉得离家远，暂时不考虑' },
] as const;

interface Enquiry {
  child: DemoStudent;
  day: string;
  teacherId: string;
  /** For a family that went on to pay. */
  paidMs?: number;
}

/** Enquiries of the last weeks. Those that ended in a sign-up are told of students already there. */
export async function addLeads(stage: Stage): Promise<void> {
  const { campuses, chance, travelTo, nowMs, today } = stage;
  for (const { id: schoolId, desk, index, classTeacherId, teacherIds } of campuses) {
    const payments = await desk(charges.list, { schoolId, pageSize: index === 0 ? 4 : 2 });
    const owners = [classTeacherId ?? '', ...teacherIds];

    for (const { studentId, chargeTime } of payments.records) {
      const child = await desk(students.get, { id: studentId });
      const day = addDays(dayIn(chargeTime), -12);
      const paidMs = startOfDay(dayIn(chargeTime));
      await followUp(stage, desk, { child, day, paidMs, teacherId: chance.pick(owners) });
    }
    for (let daysAgo = index === 0 ? 17 : 7; daysAgo >= 0; daysAgo--) {
      const [child] = inventFamily(chance, today);
      const day = dateOf(nowMs - daysAgo * DAY_MS);
      if (child) await followUp(stage, desk, { child, day, teacherId: chance.pick(owners) });
    }
    travelTo(nowMs);
  }
}

async function followUp(
  { chance, courses, travelTo, nowMs }: Stage,
  desk: Actor,
  { child, day, teacherId, paidMs }: Enquiry,
): Promise<void> {
  travelTo(Math.min(startOfDay(day) + OPENING_MS, nowMs));
  const { id: leadId } = await desk(leads.add, {
    ...child,
    teacherId,
    recruitWay: chance.pick(CHANNELS),
    interestLevel: paidMs ? 1 : chance.between(1, 3),
    interestCourseName: chance.pick(courses).title,
    nextFollowDate: addDays(day, 1),
  });
  if (!paidMs && chance.percent(20)) return;

  const chat = paidMs ? CHATS[0] : chance.pick(CHATS);
  await desk(leadChats.add, {
    ...chat,
    leadId,
    teacherId,
    chatDay: day,
    chatType: chance.pick(CHAT_TYPES),
    nextFollowDate: chat.chatResult === '差' ? null : addDays(day, 7),
  });

  const [lesson] = chat.chatResult === '好' ? await desk(trials.choices, { leadId }) : [];
  if (lesson && spanOf(lesson).endMs < (paidMs ?? Infinity)) {
    const { id } = await desk(trials.book, { leadId, lessonId: lesson.id });
    const { endMs } = spanOf(lesson);
    if (endMs > nowMs) return;
    travelTo(endMs);
    await desk(trials.mark, { id, state: paidMs || chance.percent(70) ? 'attended' : 'missed' });
  }
  if (!paidMs) return;
  travelTo(paidMs);
  await desk(leads.convert, { id: leadId });
}
