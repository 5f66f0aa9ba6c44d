import { randomUUID } from 'node:crypto';
import { contract } from '@shared/boot';
import { startWechat } from '../../outside/wechat';
import type { SweptArea } from '../campus';
import { NO_CAMPUS } from '../cases';

export const notices: SweptArea = async ({ admin, db, url, clock }) => {
  await (await startWechat(() => clock.now)).switchOn(admin, url);

  return async ({ clerk, usual: { classId, studentId } }) => {
    await db
      .updateTable('student')
      .set({ openid: `parent-${studentId}` })
      .where('id', '=', studentId)
      .execute();
    const batchId = randomUUID();
    await clerk.call(contract.notices.classBegin, { classId, batchId });
    // A batch is named by its sender, and only ever looked up.
    return { notices: { all: { batchId: NO_CAMPUS }, list: [{}, { batchId }] } };
  };
};
