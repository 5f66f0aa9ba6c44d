import type { dictionaries } from '@shared/contract/dictionaries';
import type { Handlers } from '../http/handler';
import { itemsOf } from './items';

export const dictionaryHandlers: Handlers<typeof dictionaries> = {
  async items({ code }, { db }) {
    return (await itemsOf(db, code)).map(({ value, text }) => ({ value, text, title: text }));
  },
};
