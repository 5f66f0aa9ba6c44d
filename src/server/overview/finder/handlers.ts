import type { Permission } from '@shared/platform';
import { FOUND_OF_A_KIND, type finder } from '@shared/overview';
import { can, type Context, type Handlers } from '@server/platform';
import {
  findClasses,
  findLeads,
  findOrders,
  findReceipts,
  findRefunds,
  findStudents,
} from './records';
import { findScreens } from './screens';

export const finderHandlers: Handlers<typeof finder> = {
  async search({ keyword }, context) {
    async function closest<Row>(
      find: (context: Context, keyword: string) => Promise<Row[]>,
      permission?: Permission,
    ): Promise<{ records: Row[]; hasMore: boolean }> {
      const isAllowed = !permission || can(context.caller, permission);
      const rows = keyword && isAllowed ? await find(context, keyword) : [];
      return { records: rows.slice(0, FOUND_OF_A_KIND), hasMore: rows.length > FOUND_OF_A_KIND };
    }

    const receipts = await closest(findReceipts, 'charge:list');
    return {
      students: await closest(findStudents, 'student:list'),
      leads: await closest(findLeads, 'lead:list'),
      classes: await closest(findClasses, 'clazz:list'),
      receipts,
      orders: await closest(
        (_, typed) => findOrders(context, typed, receipts.records),
        'charge:list',
      ),
      refunds: await closest(findRefunds, 'refund:list'),
      screens: await closest(findScreens),
    };
  },
};
