/** Both days count. Without a last day, it goes on. */
export interface DaysOff {
  firstDay: string;
  lastDay: string | null;
}

export const suspensionStates = { planned: '将停课', active: '停课', ended: '已结束' } as const;
export type SuspensionState = keyof typeof suspensionStates;

export function includesDay({ firstDay, lastDay }: DaysOff, day: string): boolean {
  return firstDay <= day && (lastDay === null || day <= lastDay);
}

export function suspensionStateOn(days: DaysOff, today: string): SuspensionState {
  if (includesDay(days, today)) return 'active';
  return today < days.firstDay ? 'planned' : 'ended';
}

export function describeDays({ firstDay, lastDay }: DaysOff): string {
  return lastDay ? `${firstDay} 至 ${lastDay}` : `${firstDay} 起`;
}
