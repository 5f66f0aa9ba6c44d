import { limits, type lookups, type Option } from '@shared/platform';
import type { Handlers } from '../calls/handler';
import { idsIn } from './items';
import { lookUpItems } from './lookups';

const titled = (items: Option[]): (Option & { title: string })[] =>
  items.map((item) => ({ ...item, title: item.text }));

export const lookupHandlers: Handlers<typeof lookups> = {
  items: async ({ code }, context) => titled(await lookUpItems(context, code)),

  searchItems: async ({ code, keyword }, context) =>
    titled(await lookUpItems(context, code, { keyword, limit: limits.selectOptions })),

  async itemTexts({ code, key }, context) {
    const values = idsIn(key);
    const items = await lookUpItems(context, code, { values });
    return values.flatMap((value) => items.find((item) => item.value === value)?.text ?? []);
  },
};
