import { contract } from '@shared/boot';
import type { SweptArea } from '../campus';

export const family: SweptArea = () =>
  Promise.resolve(async ({ clerk, student }) => {
    const { studentId, receiptId } = student;
    const [guardian] = await clerk.call(contract.familyLinks.ofStudent, { studentId });
    await clerk.call(contract.familyLinks.make, { ...guardian, studentId });

    return {
      familyLinks: { all: { id: receiptId, guardianId: guardian!.guardianId } },
    };
  });
