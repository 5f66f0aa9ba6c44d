import { lazy } from '@kit/page/lazy';

export const platformScreens = {
  'dictionaries/DictionaryList': lazy(() => import('./dictionaries/DictionaryList')),
};
