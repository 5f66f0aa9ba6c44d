import { setTimeout as sleep } from 'node:timers/promises';
import { test } from '@playwright/test';
import { addDays, dateOf, MINUTE_MS, startOfDay, timestampOf, weekdayOf } from '@shared/platform';
import { contract } from '@shared/boot';
import type { ApiUser } from '../servers/api-user';

const LESSON_MS = 3 * MINUTE_MS;

export async function keepClearOfMidnight() {
  const untilMidnight = startOfDay(addDays(dateOf(Date.now()), 1)) - Date.now();
  if (untilMidnight < LESSON_MS + MINUTE_MS) {
    test.slow();
    await sleep(untilMidnight);
  }
}

/** Two sisters and a boy, in a lesson that begins this minute. */
export async function lessonNow(manager: ApiUser) {
  await keepClearOfMidnight();
  const [now, today] = [Date.now(), dateOf(Date.now())];
  const courseId = (await manager.call(contract.classes.list, {})).records[0]!.courseId;
  const { id: classId } = await manager.call(contract.classes.add, {
    className: '签到班',
    courseId,
    capacity: 9,
    lessonCount: 1,
    startClassTime: today,
    startClassEndTime: today,
  });
  const ids: string[] = [];
  for (const [name, phone] of [
    ['欧阳朔', '13712349876'],
    ['欧阳望', '13712349876'],
    ['闻人远', '13712349042'],
  ] as const) {
    const { studentId } = await manager.call(contract.enrolments.signUp, {
      student: { name, phone, siblingId: name === '欧阳望' ? ids[0] : null },
      classId,
      charge: { chargeMode: 0, lessonNumber: 8, practicalAmount: 100, payMethod: 'cash' },
    });
    ids.push(studentId);
  }
  await manager.call(contract.terms.generate, {
    classId,
    startDate: today,
    goCourseWeekTime: String(weekdayOf(today)),
    goCourseBeginTime: timestampOf(now).slice(11, 16),
    goCourseEndTime: timestampOf(now + LESSON_MS).slice(11, 16),
    ignoresHolidays: true,
  });
  return { classId, ids };
}
