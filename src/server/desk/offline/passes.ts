// A pass is the server's note that one login at one desk keeps a copy, and so may work unseen.
import { formatFen, limits, MINUTE_MS, timestampOf } from '@shared/platform';
import type { DaySheet } from '@shared/money';
import type { offline } from '@shared/desk';
import {
  campusFor,
  can,
  deleteRows,
  everyCampus,
  findRow,
  findRows,
  hashToken,
  insertRows,
  rowsWith,
  updateRows,
  type Context,
  type Db,
  type Handlers,
  type Tables,
} from '@server/platform';
import { VOIDED } from './payments';

/** A desk reports every minute. */
const SILENCE_MS = 3 * MINUTE_MS;

export const passOf = (db: Db, secret: string): Promise<Tables['offlinePass'] | undefined> =>
  findRow(everyCampus(db), 'offlinePass', { id: hashToken(secret) });

export const passHandlers: Pick<Handlers<typeof offline>, 'openPass' | 'report'> = {
  async openPass({ secret, schoolId, deskName }, context) {
    const { db, caller, now, epochMs } = context;
    const campusId = await campusFor(context, schoolId, undefined);
    if (await passOf(db, secret)) return;
    await insertRows(db, 'offlinePass', [
      {
        id: hashToken(secret),
        campusId,
        userId: caller.id,
        deskName,
        takesMoney: can(caller, 'charge:add') ? 1 : 0,
        createTime: now,
        heardTime: now,
        copyUntil: timestampOf(epochMs + limits.offlineCopyLifeMs),
        pendingCount: 0,
        pendingAmount: 0,
      },
    ]);
  },

  report: {
    // Anyone may call, so a secret that is nobody's must not take the writers' turn.
    async job({ secret, copyUntil = null, ...pending }, { outside, commit }) {
      const pass = await passOf(outside.db, secret);
      if (!pass) return { isKnown: false };
      const own = { id: pass.id };
      await commit(({ db, now }) =>
        copyUntil || pending.pendingCount > 0
          ? updateRows(db, 'offlinePass', own, { ...pending, copyUntil, heardTime: now })
          : deleteRows(db, 'offlinePass', own),
      );
      return { isKnown: true };
    },
  },
};

export async function moneyUnbooked(
  { unruled: db, epochMs }: Context,
  campusId: string,
  day: string,
): Promise<DaySheet['unbooked']> {
  const end = `${day} 23:59:59`;
  const held = await rowsWith(db, 'offlineEntry', { campusId, state: 'held', kind: 'payment' })
    .select(['deskName', 'authorName', 'slipNo', 'amount', 'reason'])
    .where('time', '<=', end)
    .orderBy('time')
    .execute();
  const passes = await rowsWith(db, 'offlinePass', { campusId, takesMoney: 1 })
    .selectAll()
    .where('createTime', '<=', end)
    .orderBy('deskName')
    .orderBy('createTime')
    .execute();
  const users = await findRows(db, 'account', { id: passes.map(({ userId }) => userId) });
  const silentSince = timestampOf(epochMs - SILENCE_MS);
  return [
    ...held.map(({ deskName, authorName, slipNo, amount, reason }) => ({
      isCertain: true,
      text: `${deskName}（${authorName}）的临时收据 ${slipNo}，${formatFen(amount ?? 0)} 元，${reason?.startsWith(VOIDED) ? '已作废，' : ''}在“离线记录”里待处理`,
    })),
    ...passes.flatMap(({ deskName, userId, pendingAmount, heardTime, copyUntil }) => {
      const desk = `${deskName}（${users.find(({ id }) => id === userId)?.realname}）`;
      if (pendingAmount > 0)
        return { isCertain: true, text: `${desk}还有 ${formatFen(pendingAmount)} 元没有上传` };
      const mayHaveWorked = heardTime < silentSince && heardTime < end && (copyUntil ?? '') > day;
      return mayHaveWorked
        ? { isCertain: false, text: `${desk}从 ${heardTime.slice(5, 16)} 起没有联系` }
        : [];
    }),
  ];
}
