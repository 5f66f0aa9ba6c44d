import { randomUUID } from 'node:crypto';
import { contract } from '@shared/boot';
import { bindPlainly, startWechat } from '../../outside/wechat';
import type { SweptArea } from '../campus';
import { NO_CAMPUS } from '../cases';

export const notices: SweptArea = async ({ admin, db, url, clock }) => {
  await (await startWechat(() => clock.now)).switchOn(admin, url);

  return async ({ clerk, usual: { classId, studentId } }) => {
    await bindPlainly(db, studentId, `parent-${studentId}`);
    const { bindings, guardians } = await clerk.call(contract.wechat.bindings, { studentId });
    const batchId = randomUUID();
    await clerk.call(contract.notices.classBegin, { classId, batchId });
    // A batch is named by its sender, and only ever looked up.
    return {
      wechat: { all: { bindingId: bindings[0]!.id, guardianId: guardians[0]!.id } },
      notices: { all: { batchId: NO_CAMPUS }, list: [{}, { batchId }] },
    };
  };
};
