// What the student's page and the server agree on. It needs no library, so the page stays light.
import { PaperState } from '@shared/curriculum';

/** The page, and the start of each of its calls' paths. A link is this, `#` and its secret. */
export const STUDY_PATH = '/study/';

export const LINK_HEADER = 'X-Student-Link';

export const LINK_CLOSED = '这个学习链接已失效，请向校区前台要一个新的';

/** The only paths to which a link's cookie goes, so two links on one phone never meet. */
export function mediaPathOf(linkId: string): string {
  return `${STUDY_PATH}media/${linkId}`;
}

/** Not begun, or not handed in. */
export function isToDo({ state }: { state: number | null }): boolean {
  return state === null || state === PaperState.answering;
}

/** A date, or the date of a time, as 9月12日. */
export function dayInWords(date: string): string {
  return `${Number(date.slice(5, 7))}月${Number(date.slice(8, 10))}日`;
}
