import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MINUTE_MS, sum } from '@shared/platform';
import { offlineDesk } from '@shared/desk';
import { contract } from '@shared/boot';
import { startSchool } from '../../../support/scenes/attendance';
import { startRemoteDesk } from '../../../support/scenes/offline';

const { checkIn, dayCloses, offline } = contract;
const school = await startSchool();
const { admin, db, clock, campus1, userIds } = school;
const CLERKS = ['desk1', 'manager1'];

const Step = fc.record({
  desk: fc.nat(1),
  child: fc.nat(2),
  // Whether each of the next calls loses its answer.
  losses: fc.array(fc.boolean(), { maxLength: 8 }),
  what: fc.constantFrom(
    'arrive',
    'arrive',
    'topUp',
    'topUp',
    'payOff',
    'renew',
    'cut',
    'mend',
    'mend',
    'crash',
  ),
});

test('with two desks, lost answers and crashes, each child is marked once and each slip is accounted for once', async () => {
  const desks = [await startRemoteDesk(school, '甲'), await startRemoteDesk(school, '乙')];
  let day = 0;
  const seen = { lostDeliveries: 0, held: 0 };
  await fc.assert(
    fc.asyncProperty(fc.array(Step, { minLength: 16, maxLength: 24 }), async (steps) => {
      const art = await school.openClass({}, { lessons: 0 });
      const children = [await art.join(), await art.join(), await art.join()];
      const orders = await Promise.all(
        children.map(async (id) => (await school.chargesOf(id))[0]!.orderId),
      );
      const id = await school.addLesson(art, 1, school.dayOf(++day + 1));
      school.goToDay(day + 1, 8.5);
      for (const [at, desk] of desks.entries()) await desk.signIn(CLERKS[at]!);

      const firstSeen = new Map<string, number>();
      const slips: { slipNo: string; amount: number; time: string; clerk: string }[] = [];
      for (const { what, child, losses, desk: at } of steps) {
        const [desk, studentId, toLose] = [desks[at]!, children[child]!, [...losses]];
        clock.now += MINUTE_MS;
        desk.line.interfere = ({ url, method }) => {
          if (method !== 'POST' || !toLose.shift()) return undefined;
          if (url.pathname === offline.deliver.path) seen.lostDeliveries++;
          return 'drop';
        };
        if (what === 'cut') await desk.cutOff();
        else if (what === 'mend') await desk.reconnect();
        else if (what === 'crash') await desk.restart();
        else if (what === 'arrive') {
          await desk.call(checkIn.add, { id, studentId });
          firstSeen.set(studentId, firstSeen.get(studentId) ?? clock.now);
        } else {
          const payment = {
            topUp: { purpose: 'stored', amount: 100 },
            payOff: { purpose: 'arrears', targetId: orders[child], amount: 1800 },
            renew: { purpose: 'class', targetId: art.id, lessonNumber: 2, amount: 300 },
          }[what];
          const { body } = await desk.send(offlineDesk.pay, {
            ...payment,
            studentId,
            payMethod: 'cash',
          });
          const entry = body!.result as { time: string; deed: (typeof slips)[0] } | undefined;
          if (entry)
            slips.push({
              slipNo: entry.deed.slipNo,
              amount: payment.amount,
              time: entry.time,
              clerk: CLERKS[at]!,
            });
        }
      }
      for (const desk of desks) {
        desk.line.interfere = () => undefined;
        await desk.reconnect();
        expect(desk.status()).toMatchObject({ isAway: false, pendingCount: 0 });
      }

      const uses = await db
        .selectFrom('lessonUse')
        .select('studentId')
        .where('classLessonId', '=', id)
        .execute();
      expect(uses.map(({ studentId }) => studentId).toSorted()).toEqual(
        [...firstSeen.keys()].toSorted(),
      );
      const today = school.dayOf(day + 1);
      const { records } = await admin.call(offline.list, {
        kind: 'payment',
        time_begin: today,
        pageSize: 99,
      });
      expect(records.map(({ slipNo }) => slipNo!).toSorted()).toEqual(
        slips.map(({ slipNo }) => slipNo).toSorted(),
      );
      for (const { slipNo, receiptId } of records.filter(({ state }) => state === 'applied')) {
        const { time, clerk } = slips.find((slip) => slip.slipNo === slipNo)!;
        expect(
          await db.selectFrom('receipt').selectAll().where('id', '=', receiptId).execute(),
        ).toMatchObject([{ createTime: time, cashierId: userIds.get(clerk) }]);
      }

      // Both desks may have been paid one debt.
      for (const held of records.filter(({ state }) => state === 'held')) {
        expect(held.reason).toContain('没有欠费');
        await admin.call(offline.store, { id: held.id });
        seen.held++;
      }
      const { lines, unbooked } = await admin.call(dayCloses.sheet, { schoolId: campus1 });
      for (const clerk of CLERKS)
        expect(
          lines.find(({ cashierId }) => cashierId === userIds.get(clerk))?.netAmount ?? 0,
        ).toBe(sum(slips.map((slip) => (slip.clerk === clerk ? slip.amount : 0))));
      expect(unbooked.filter(({ isCertain }) => isCertain)).toEqual([]);
    }),
    { seed: 20_260_905, numRuns: 6, endOnFailure: true },
  );
  expect(seen.lostDeliveries).toBeGreaterThan(0);
  expect(seen.held).toBeGreaterThan(0);
});
