// What the student's page and the server agree on. It needs no library, so the page stays light.
import { PaperState } from '@shared/curriculum';

/** Not begun, or not handed in. */
export function isToDo({ state }: { state: number | null }): boolean {
  return state === null || state === PaperState.answering;
}

/** A date, or the date of a time, as 9月12日. */
export function dayInWords(date: string): string {
  return `${Number(date.slice(5, 7))}月${Number(date.slice(8, 10))}日`;
}
