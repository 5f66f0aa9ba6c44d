import { limits, type Option } from '@shared/platform';
import type { lookups } from '@shared/admin';
import { lookUpItems, type Handlers } from '@server/platform';
import { departmentView } from '../departments/view';
import { idsIn } from '../users/assignments';
import { accountView, requireUser, withLinks } from '../users/view';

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

  async staffByIds({ userIds }, context) {
    const accounts = accountView(context).where('id', 'in', userIds).orderBy('pinyin');
    return withLinks(context, await accounts.execute());
  },

  async departmentsOfUser({ userId }, context) {
    const { selecteddeparts } = await requireUser(context, userId);
    const departments = await departmentView(context)
      .where('id', 'in', ['', ...idsIn(selecteddeparts)])
      .orderBy('orgCode')
      .execute();
    return departments.map(({ id, departName }) => ({ key: id, value: id, title: departName }));
  },
};
