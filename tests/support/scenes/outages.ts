import { MINUTE_MS } from '@shared/platform';
import { offlineDesk } from '@shared/desk';
import { contract } from '@shared/boot';
import { startSchool } from './attendance';
import { startRemoteDesk } from './offline';

const { dayCloses, offline, rollCalls } = contract;

/** A school whose desks lose their line. */
export async function startOutages() {
  const school = await startSchool();
  const { academic, db, clock, campus1, chargesOf, goToDay, dayOf } = school;
  const manager = await school.as('manager1');
  await db.updateTable('session').set({ expireTime: '2099-01-01 00:00:00' }).execute();
  let [today, desks] = [0, 0];

  /** Each test has a day of its own, on which a class of two meets at nine. It is 08:45. */
  async function outage(username = 'desk1', fields = {}) {
    const art = await school.openClass(fields, { lessons: 0 });
    const [owing, paid] = [
      await art.join({ practicalAmount: 1500 }),
      await art.join({ practicalAmount: 1800 }),
    ];
    today += 4;
    const [id, next] = [
      await school.addLesson(art, 1, dayOf(today)),
      await school.addLesson(art, 2, dayOf(today + 1)),
    ];
    goToDay(today, 8.75);
    const deskName = `前台-${++desks}`;
    const desk = await startRemoteDesk(school, deskName);
    await desk.signIn(username);
    await desk.cutOff();
    const [{ orderId }] = (await chargesOf(owing)) as [Awaited<ReturnType<typeof chargesOf>>[0]];
    const pay = (payment: object = {}) =>
      desk.call(offlineDesk.pay, {
        studentId: owing,
        purpose: 'arrears',
        targetId: orderId,
        amount: 300,
        payMethod: 'cash',
        ...payment,
      });
    const entries = async () =>
      (
        await manager.call(offline.list, { keyword: deskName, column: 'time', order: 'asc' })
      ).records.filter((one) => one.deskName === deskName);
    const sheet = (number = today) =>
      manager.call(dayCloses.sheet, { schoolId: campus1, day: dayOf(number) });
    const named = async () =>
      (await sheet()).unbooked.filter(({ text }) => text.startsWith(`${deskName}（`));
    return { day: today, art, id, next, owing, paid, orderId, desk, pay, entries, sheet, named };
  }

  const later = (minutes: number) => void (clock.now += minutes * MINUTE_MS);
  const marksOf = async (id: string) =>
    Object.fromEntries(
      (await academic.call(rollCalls.get, { id })).entries.map((one) => [one.studentId, one.mark]),
    );

  return { ...school, manager, outage, later, marksOf };
}
