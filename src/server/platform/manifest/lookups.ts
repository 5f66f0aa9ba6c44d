import type { LookupSource } from '../dictionaries/lookups';

export const dictionarySources: Record<string, LookupSource> = {
  sys_dict: {
    view: ({ db }) => db.selectFrom('dictionary').selectAll(),
    texts: { dict_name: 'name' },
    values: { id: 'id', dict_code: 'code' },
    filters: {},
    order: 'code',
  },
};
