import { contract } from '@shared/boot';
import type { SweptArea } from '../campus';

export const family: SweptArea = () =>
  Promise.resolve(async ({ clerk, student }) => {
    const { studentId, receiptId } = student;
    await clerk.call(contract.familyLinks.make, { studentId });
    const [guardian] = await clerk.call(contract.familyLinks.ofStudent, { studentId });

    return {
      familyLinks: { all: { id: receiptId, guardianId: guardian!.guardianId } },
    };
  });
