import type { offline } from '@shared/desk';
import type { Handlers } from '@server/platform';
import { copyOf } from './copy';
import { deliver } from './deliver';
import { passHandlers } from './passes';
import { settleHandlers } from './settle';

export const offlineHandlers: Handlers<typeof offline> = {
  copy: copyOf,
  deliver,
  ...passHandlers,
  ...settleHandlers,
};
