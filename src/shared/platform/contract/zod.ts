// Import zod from here, so that it is configured before the first schema is made.
// oxlint-disable-next-line no-restricted-imports -- the one place that may
import { z } from 'zod';

z.config({
  // The page's content security policy forbids the eval that zod's compiler needs.
  jitless: 'document' in globalThis,
  localeError: ({ path = [] }) =>
    path.length ? `参数 ${path.join('.')} 不正确` : '请求内容不正确',
});

export { z };
