import { lazy } from '@kit/page';

export const platformScreens = {
  'dictionaries/DictionaryList': lazy(() => import('./dictionaries/DictionaryList')),
};
