import { addDays } from '../time';

/** Both days count. */
export type Period = Record<'from' | 'to', string>;

export const firstOfMonth = (day: string): string => `${day.slice(0, 7)}-01`;

export const lastOfMonth = (day: string): string =>
  addDays(firstOfMonth(addDays(firstOfMonth(day), 31)), -1);

export const monthOf = (day: string): Period => ({ from: firstOfMonth(day), to: lastOfMonth(day) });
