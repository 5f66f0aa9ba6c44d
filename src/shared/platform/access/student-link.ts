/** The page, and the start of each of its calls' paths. A link is this, `#` and its secret. */
export const STUDY_PATH = '/study/';

export const LINK_HEADER = 'X-Student-Link';

export const LINK_CLOSED = '这个学习链接已失效，请向校区前台要一个新的';

/** The only paths to which a link's cookie goes, so two links on one phone never meet. */
export function mediaPathOf(linkId: string): string {
  return `${STUDY_PATH}media/${linkId}`;
}
