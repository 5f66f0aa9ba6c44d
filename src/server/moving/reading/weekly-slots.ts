// A class that meets at another hour on each of its days: 周三 16:30-18:00；周六 14:00-15:30.
import { arabic, halfWidth, timeIn, weekdaysIn } from '@shared/platform';

export interface WeeklySlot {
  weekday: number;
  beginTime: string;
  endTime: string;
}

const BEFORE_A_SLOT = /(?<=[\d点半分])[\s、,;/和]*(?=每?(?:周|星期|礼拜))/;
const SLOT =
  /^(每?(?:周|星期|礼拜)[一二三四五六日天周星期、,/和至到-]+)\s*(.+?)\s*[-~—–至到]+\s*(.+?)[;,.]?$/;

function slotsOf(part: string): WeeklySlot[] | undefined {
  const [, days = '', from = '', until = ''] = SLOT.exec(part) ?? [];
  const beginTime = timeIn(from);
  // 晚上7:00-8:30 ends in the evening too.
  const endTime = [until, `下午${until}`].map(timeIn).find((end) => end && end > (beginTime ?? ''));
  if (!beginTime || !endTime) return undefined;
  return weekdaysIn(arabic(days))?.map((day) => ({ weekday: Number(day), beginTime, endTime }));
}

/** None unless the whole text is understood, and no day comes twice. */
export function weeklySlotsIn(text: string): WeeklySlot[] {
  const parts = halfWidth(text.slice(0, 200)).split(BEFORE_A_SLOT).map(slotsOf);
  const slots = parts.flatMap((part) => part ?? []);
  const isWhole = parts.length > 1 && parts.every(Boolean);
  return isWhole && new Set(slots.map(({ weekday }) => weekday)).size === slots.length ? slots : [];
}
