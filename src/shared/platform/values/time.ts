/** Epoch milliseconds. The server reads the time through one of these and nothing else. */
export type Clock = () => number;

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

// China has kept UTC+8 all year since 1991, so no zone database is needed.
const SHANGHAI_OFFSET_MS = 8 * HOUR_MS;

/** `YYYY-MM-DD HH:mm:ss` in Asia/Shanghai, whatever zone the computer is set to. */
export function timestampOf(epochMs: number): string {
  return new Date(epochMs + SHANGHAI_OFFSET_MS).toISOString().slice(0, 19).replace('T', ' ');
}

export const epochOf = (timestamp: string): number =>
  Date.parse(`${timestamp.replace(' ', 'T')}+08:00`);

export const dayIn = (timestamp: string): string => timestamp.slice(0, 10);

/** `YYYY-MM-DD` in Asia/Shanghai. */
export function dateOf(epochMs: number): string {
  return dayIn(timestampOf(epochMs));
}

export function hourOf(epochMs: number): number {
  return Number(timestampOf(epochMs).slice(11, 13));
}

export function startOfDay(date: string): number {
  return Date.parse(`${date}T00:00:00+08:00`);
}

export function addDays(date: string, days: number): string {
  return dateOf(startOfDay(date) + days * DAY_MS);
}

export const daysBetween = (from: string, to: string): number =>
  (startOfDay(to) - startOfDay(from)) / DAY_MS;

/** 1 is Monday, 7 is Sunday. */
export function weekdayOf(date: string): number {
  return new Date(`${date}T00:00:00Z`).getUTCDay() || 7;
}

export function ageOn(date: string, birthday: string): number {
  const years = Number(date.slice(0, 4)) - Number(birthday.slice(0, 4));
  return date.slice(5) < birthday.slice(5) ? years - 1 : years;
}
