import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { addDays, dateOf, sum, toFen } from '@shared/platform';
import { contract } from '@shared/boot';
import { expectReconciled } from '../scenes/finance';
import { ApiUser } from './api-user';

export const OWNER = { username: 'zhou', password: 'invented-password' };
const TUITION = 1800;
const everything = { pageSize: 10_000 };

/** Sets an empty server up through its API, and then takes payments at it by the real clock. */
export async function openPayingDesk(url: string) {
  let owner = new ApiUser(url);
  const { userInfo } = await owner.call(contract.setup.create, {
    organisationName: '小树苗',
    campusName: '东湖',
    realname: '周校长',
    ...OWNER,
    confirmpassword: OWNER.password,
  });
  const today = dateOf(Date.now());
  const course = { title: '围棋', lessonPrice: 150, lessonCount: 12 };
  const { id: classId } = await owner.call(contract.classes.add, {
    className: '周末班',
    courseId: (await owner.call(contract.courses.add, course)).id,
    capacity: 2000,
    startClassTime: addDays(today, 7),
    startClassEndTime: addDays(today, 90),
  });

  const acknowledged: string[] = [];
  let made = 0;

  /** One command that writes a student, a place, a charge, two payments, a receipt and postings. */
  const newSale = () => ({
    requestId: randomUUID(),
    classId,
    student: { name: `学员${++made}`, phone: `${13_700_000_000 + made}` },
    charge: {
      chargeMode: 0,
      lessonNumber: 12,
      payments: [
        { amount: 1000, payMethod: 'cash' },
        { amount: TUITION - 1000, payMethod: 'wechat' },
      ],
    },
  });

  async function pay(sale = newSale()) {
    const { body } = await owner.send(contract.enrolments.signUp, sale);
    if (body?.success) acknowledged.push((body.result as { chargeId: string }).chargeId);
    return body;
  }

  /** Every acknowledged sale is there, and whatever else is there is whole. Gives how many there are. */
  async function expectWholeBooks() {
    const { records } = await owner.call(contract.charges.list, everything);
    expect(records.map(({ id }) => id)).toEqual(expect.arrayContaining(acknowledged));
    expect(sum(records.map((row) => toFen(row.practicalAmount)))).toBe(
      records.length * toFen(TUITION),
    );
    const period = { from: today, to: dateOf(Date.now()) };
    const { sums } = await owner.call(contract.reports.finance, period);
    expect({
      students: (await owner.call(contract.students.list, {})).total,
      places: (await owner.call(contract.classes.get, { id: classId })).studentNumber,
      posted: sums!.tuitionAmount / TUITION,
    }).toEqual({ students: records.length, places: records.length, posted: records.length });
    await expectReconciled(owner, period);
    return records.length;
  }

  return {
    userId: userInfo.id,
    classId,
    acknowledged,
    newSale,
    pay,
    expectWholeBooks,
    owner: () => owner,
    moveTo: (address: string) => void (owner = new ApiUser(address, owner.token)),
  };
}
