// The two phone pages. Each path is the page and the start of its calls' paths; a link is that, `#` and a secret.
export const STUDY_PATH = '/study/';
export const FAMILY_PATH = '/family/';
/** The enquiry form, which a public code opens. */
export const ENQUIRY_PATH = `${FAMILY_PATH}enquiry/`;

export const LINK_HEADER = 'X-Student-Link';
export const FAMILY_HEADER = 'X-Family-Link';

/** The kinds of access that a link gives, and the header in which each travels. */
export const linkHeaders = { studentLink: LINK_HEADER, familyLink: FAMILY_HEADER } as const;

export const LINK_CLOSED = '这个学习链接已失效，请向校区前台要一个新的';
export const FAMILY_LINK_CLOSED = '这个链接已失效或不完整，请向校区前台要一个新的';

/** The only paths to which a link's cookie goes, so two links on one phone never meet. */
export function mediaPathOf(linkId: string, page = STUDY_PATH): string {
  return `${page}media/${linkId}`;
}
