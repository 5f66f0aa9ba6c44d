import { contract } from '@shared/boot';
import type { SweptArea } from '../campus';

export const family: SweptArea = ({ holderOf }) =>
  Promise.resolve(async ({ clerk, student, nameOf }) => {
    const { studentId, receiptId } = student;
    const [guardian] = await clerk.call(contract.familyLinks.ofStudent, { studentId });
    const { secret } = await clerk.call(contract.familyLinks.make, { ...guardian, studentId });
    const wish = { studentId, collector: nameOf('接送人'), mayCollect: true };
    const request = await holderOf(secret).call(contract.familyAsks.editCollector, wish);

    return {
      familyRequests: { all: { id: request.id } },
      familyLinks: { all: { id: receiptId, guardianId: guardian!.guardianId } },
    };
  });
