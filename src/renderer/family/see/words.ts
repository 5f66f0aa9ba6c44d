import { formatYuan, weekdayOf } from '@shared/platform';
import { unitNames, type ChargeKind } from '@shared/money';
import { dayInWords } from '@shared/study';

export const yuan = (amount: number): string => `${formatYuan(amount)} 元`;

export const counted = (kind: ChargeKind, count: number): string => `${count} ${unitNames[kind]}`;

/** With its year, unless that is this one. */
export function dateInWords(date: string, today: string): string {
  const year = date.slice(0, 4);
  return `${today.startsWith(year) ? '' : `${year}年`}${dayInWords(date)}`;
}

export function weekdayInWords(date: string, today: string): string {
  return date === today ? '今天' : `周${'一二三四五六日'.charAt(weekdayOf(date) - 1)}`;
}

interface Passage {
  arriveTime: string | null;
  departTime: string | null;
  collector: string | null;
}

export function passageInWords({ arriveTime, departTime, collector }: Passage): string {
  const left =
    departTime && `${departTime.slice(11, 16)} 离校${collector ? `（${collector}）` : ''}`;
  return [arriveTime && `${arriveTime.slice(11, 16)} 到校`, left].filter(Boolean).join('，');
}
