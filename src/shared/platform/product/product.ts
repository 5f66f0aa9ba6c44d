export const PRODUCT_NAME = '校区前台';

export const HOME_PATH = '/dashboard/analysis';

/** The `component` of a menu entry that only groups others. */
export const GROUP_COMPONENT = 'layouts/RouteView';

/** antd writes its styles at run time, so styles alone may be inline. */
export const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  // Aliyun VOD plays from whichever domain its customer has set up.
  "media-src 'self' https:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** Where the desktop app's pages are. */
export const APP_ORIGIN = 'app://desk';

/** What is shown rather than saved. SVG and HTML are not, since they can hold scripts. */
export const INLINE_TYPE = /^(image\/(jpeg|png|gif|webp|bmp)|application\/pdf)$/;

/** For a file opened as a page: just enough for the browser's own viewers. */
export const FILE_SECURITY_POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; img-src 'self'; object-src 'self'";
