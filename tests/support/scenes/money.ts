import { contract } from '@shared/boot';
import { startSchool } from './attendance';

/** 12 lessons at 150, less 280, paid in full. */
export const usualOrder = { discountAmount: 280, practicalAmount: 1520 };

export async function startTill() {
  const school = await startSchool();
  const { desk1, admin, db } = school;
  const [manager, finance] = [await school.as('manager1'), await school.as('finance1')];
  await db.updateTable('session').set({ expireTime: '2099-01-01 00:00:00' }).execute();

  /** A student who has bought `order` in a class of their own and been to `used` of its lessons. */
  async function buy(order = {}, used = 0, fields = {}) {
    const art = await school.openClass(fields, { lessons: Math.max(6, used) });
    const { id: studentId } = await school.addStudent();
    const sale = await art.pay(studentId, order);
    for (let number = 1; number <= used; number++) await art.call(number);
    const chargeId = sale.chargeId!;
    return {
      art,
      studentId,
      chargeId,
      receiptId: sale.receiptId!,
      charge: () => admin.call(contract.charges.get, { id: chargeId }),
      refund: (terms = {}, by = desk1) =>
        by.call(contract.refunds.add, { chargeId, reason: '搬家', ...terms }),
      refused: async (terms = {}) =>
        (await desk1.refusal(contract.refunds.add, { chargeId, reason: '搬家', ...terms })).message,
    };
  }

  const creditOf = async (studentId: string) =>
    (await admin.call(contract.credit.balances, { studentId })).map(
      ({ creditAmount }) => creditAmount,
    );
  const statementOf = async (studentId: string) =>
    (
      await admin.call(contract.credit.statement, { studentId, pageSize: 100 })
    ).records.toReversed();

  /** Changes head office's rules for the length of `work`. */
  async function withRules(rules: object, work: () => Promise<void>) {
    const old = await admin.call(contract.moneyRules.get);
    await admin.call(contract.moneyRules.edit, rules);
    await work().finally(() => admin.call(contract.moneyRules.edit, old));
  }

  const closeDay = (day: string) =>
    finance.call(contract.dayCloses.close, { day, countedAmount: 0, remark: '未清点' });

  return { ...school, closeDay, manager, finance, buy, creditOf, statementOf, withRules };
}
