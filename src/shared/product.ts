export const PRODUCT_NAME = '校区前台';

export const HOME_PATH = '/dashboard/analysis';

/** The `component` of a menu entry that only groups others. */
export const GROUP_COMPONENT = 'layouts/RouteView';

/** antd writes its styles at run time, so styles alone may be inline. */
export const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');
