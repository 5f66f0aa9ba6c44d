/** All that rich text may hold. The server strips the rest on saving, and the page again on showing. */
export const RICH_TEXT_TAGS =
  'p br h2 h3 strong b em i u s ul ol li blockquote hr a sub sup code pre table thead tbody tr th td'.split(
    ' ',
  );

export const WEB_LINK = /^https?:\/\//i;
