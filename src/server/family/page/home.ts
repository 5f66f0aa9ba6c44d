import type { familyHome } from '@shared/family';
import type { Handlers } from '@server/platform';
import { chargeView } from '@server/money';

export const homeHandlers: Handlers<typeof familyHome> = {
  async home(_input, { db, family }) {
    const children = [];
    for (const { id, name } of family.children) {
      const charges = await chargeView(db).where('charge.studentId', '=', id).execute();
      children.push({ studentId: id, name, charges });
    }
    return { linkId: family.linkId, children };
  },
};
