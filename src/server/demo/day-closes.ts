import { contract } from '@shared/contract';
import { limits } from '@shared/limits';
import { toFen, toYuan } from '@shared/rules/money';
import { addDays, DAY_MS, startOfDay } from '@shared/time';
import type { Stage } from './stage';

const FLOAT_YUAN = 500;
const CLOSING_TIME_MS = (DAY_MS * 21) / 24;

/** Closes every day but today and each campus's latest before it. One drawer comes up short. */
export async function closeDays({
  campuses,
  signIn,
  travelTo,
  nowMs,
  today,
}: Stage): Promise<void> {
  for (const { id: schoolId, index } of campuses) {
    const desk = await signIn(`desk${index + 1}`);
    const past = { schoolId, day_end: addDays(today, -1), pageSize: limits.pageSize };
    const { records } = await desk(contract.dayCloses.openDays, past);
    for (const [age, { day, cashAmount }] of records.slice(1).entries()) {
      const floatAmount = FLOAT_YUAN + Math.max(0, Math.ceil(-cashAmount));
      const shortYuan = age === 2 ? 10 : 0;
      travelTo(startOfDay(day) + CLOSING_TIME_MS);
      await desk(contract.dayCloses.close, {
        schoolId,
        day,
        floatAmount,
        countedAmount: toYuan(toFen(floatAmount + cashAmount - shortYuan)),
        remark: shortYuan > 0 ? '找零时多找了 10 元' : null,
      });
    }
  }
  travelTo(nowMs);
}
