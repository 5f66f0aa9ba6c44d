import { expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { startTill, usualOrder } from '../../support/scenes/money';

const { charges, enrolments, refunds, refundRequests } = contract;
const till = await startTill();
const { desk1, desk2, manager, finance, academic, buy, statementOf, goToDay, dayOf } = till;

test('twenty desks refunding one charge at once pay it out once', async () => {
  const { chargeId, studentId } = await buy(usualOrder, 5);
  const replies = await Promise.all(
    Array.from({ length: 20 }, (_, index) =>
      (index % 2 ? desk1 : finance).send(refunds.add, {
        chargeId,
        reason: '搬家',
        requestId: `race-${index}`,
      }),
    ),
  );
  expect(replies.filter(({ body }) => body.success)).toHaveLength(1);
  expect((await statementOf(studentId)).map(({ amount }) => amount)).toEqual([1520, 886.67]);
});

test('a retry gets the first answer again', async () => {
  const { refund } = await buy(usualOrder);
  expect(await refund({ requestId: 'once' })).toEqual(await refund({ requestId: 'once' }));
});

test('whatever is sent, no more goes out than is left', async () => {
  const { refused, refund } = await buy(usualOrder, 5);
  expect(await refused({ deductAmount: -1 })).toBe('扣除金额不能为负数');
  expect(await refused({ deductAmount: 0.005 })).toBe('扣除金额最多两位小数');
  expect(await refused({ deductAmount: 886.68 })).toBe('扣除金额不能超过剩余金额 886.67 元');
  expect(await refused({ actualAmount: 1520 })).toContain('应退金额现在是 886.67 元');
  expect(await refused({ reason: ' ' })).toBe('请输入退费说明!');
  expect(await refund({ deductAmount: 86.67, residueAmount: 9999 })).toMatchObject({
    actualAmount: 800,
  });
  expect(await refused()).toContain('已退费');
});

test('it needs the right, and the campus', async () => {
  const { chargeId } = await buy(usualOrder);
  const input = { chargeId, reason: '搬家' };
  expect((await desk2.refusal(refunds.add, input)).message).toContain('不属于您的校区');
  expect((await academic.refusal(refunds.add, input)).code).toBe(510);
});

test('a lesson whose roll is not called holds up a refund and a change of class', async () => {
  const { art, studentId, chargeId, refund, refused } = await buy(usualOrder, 1);
  const { id: classId } = await till.addClass();
  goToDay(2, 12);
  const why = `${dayOf(2)} 的课还没有点名`;
  expect((await desk1.call(refunds.preview, { chargeId })).whyBlocked).toContain(why);
  expect(await refused()).toContain(why);
  expect(
    (await desk1.refusal(contract.classMoves.change, { studentId, oldClassId: art.id, classId }))
      .message,
  ).toContain(why);
  await art.call(2);
  expect(await refund()).toMatchObject({ pastNumber: 2 });
});

test('the preview says when it is due, and warns of another method or a first purchase', async () => {
  const { art, chargeId } = await buy({ ...usualOrder, payMethod: 'alipay' });
  const preview = (terms = {}) => desk1.call(refunds.preview, { chargeId, ...terms });
  expect(await preview()).toMatchObject({ payMethod: 'alipay', dueDate: dayOf(6), warnings: [] });
  await art.call(1);
  expect(await preview({ payMethod: 'cash', deductAmount: 50 })).toMatchObject({
    dueDate: dayOf(16),
    warnings: [expect.stringContaining('原路退回'), expect.stringContaining('首次购买')],
  });
});

const large = { lessonNumber: 24, practicalAmount: 3600 };
const requestsOf = async (studentId: string) =>
  (await desk1.call(refundRequests.list, { studentId })).records;

test('a large refund waits for approval, frees the place at once, and names its approver', async () => {
  const { art, studentId, charge, refund, refused } = await buy(large);
  expect(await refund({ quitsClass: true })).toMatchObject({ id: null, actualAmount: 3600 });
  expect(await desk1.call(enrolments.roster, { classId: art.id })).toEqual([]);
  expect(await charge()).toMatchObject({ status: 'open', residueAmount: 3600 });
  expect(await refused()).toContain('已经提交审批');

  const [request] = await requestsOf(studentId);
  expect((await desk1.refusal(refundRequests.approve, request)).code).toBe(510);
  await manager.call(refundRequests.approve, request!);
  const { id } = await refund();
  const [paid] = await requestsOf(studentId);
  expect(paid).toMatchObject({ status: 'paid' });
  expect(await desk1.call(refunds.get, { id: id! })).toMatchObject({
    approverName: paid!.deciderName,
    cashierName: paid!.requesterName,
  });
});

test('approval covers no more than was asked; a rejection moves no money', async () => {
  const { studentId, refund, charge } = await buy(large);
  await refund({ deductAmount: 100 });
  await finance.call(refundRequests.approve, (await requestsOf(studentId))[0]!);
  expect(await refund()).toMatchObject({ id: null });
  await finance.call(refundRequests.reject, {
    ...(await requestsOf(studentId))[0]!,
    reason: '先挽留',
  });
  expect(await requestsOf(studentId)).toMatchObject([
    { status: 'rejected', verdict: '先挽留' },
    { status: 'withdrawn' },
  ]);
  expect(await charge()).toMatchObject({ residueAmount: 3600 });
  expect((await refund({}, manager)).returnSerialNumber).toMatch(/^TF/);
});

test('the approval line holds for all that a family has been refunded lately', async () => {
  const { art, studentId } = await buy({ practicalAmount: 4800 }, 0, { lessonPrice: 400 });
  const { id: classId } = await till.addClass({ lessonPrice: 200 });
  const route = { studentId, oldClassId: art.id, classId };
  const { chargeId } = await desk1.call(contract.classMoves.change, route);
  const reason = '搬家';
  const first = await desk1.call(refunds.add, { studentId, schoolId: till.campus1, reason });
  expect(first).toMatchObject({ actualAmount: 2400, id: expect.any(String) });
  expect(await desk1.call(refunds.add, { chargeId, reason })).toMatchObject({ id: null });

  const { phone } = await desk1.call(contract.students.get, { id: studentId });
  const sister = await till.addStudent({ motherPhone: phone });
  const hers = { chargeId: (await art.pay(sister.id, { practicalAmount: 700 })).chargeId };
  expect(await desk1.call(refunds.preview, hers)).toMatchObject({
    recentAmount: 2400,
    needsApproval: true,
  });
  goToDay(32);
  expect(await desk1.call(refunds.preview, hers)).toMatchObject({ needsApproval: false });
});

test('a charge and its preview show a request under way, which a smaller refund does not fulfil', async () => {
  const { studentId, chargeId, charge, refund } = await buy(large);
  await refund({ deductAmount: 100 });
  expect(await charge()).toMatchObject({ requestStatus: 'pending' });
  expect(await desk1.call(refunds.preview, { chargeId })).toMatchObject({
    request: { status: 'pending', deductAmount: 100, actualAmount: 3500 },
  });
  await refund({ deductAmount: 700 });
  expect(await requestsOf(studentId)).toMatchObject([{ status: 'withdrawn' }]);
  expect(await charge()).toMatchObject({ requestStatus: null });
});

test('the preview says which arrears end with the refund, and which remain', async () => {
  const { art, studentId, chargeId } = await buy({ ...usualOrder, practicalAmount: 500 }, 5);
  await art.pay(studentId, { lessonNumber: 2, practicalAmount: 100 });
  expect(await desk1.call(refunds.preview, { chargeId })).toMatchObject({
    residueAmount: -133.33,
    cancelledArrearsAmount: 886.67,
    otherArrearsAmount: 200,
    otherLessonNumber: 2,
  });
});

test('what stays owed is paid or written off, and a write-off is never paid back as credit', async () => {
  const { art, studentId, chargeId, charge, refund } = await buy(
    { ...usualOrder, practicalAmount: 500 },
    5,
  );
  await refund();
  const pay = { chargeId, payMethod: 'cash' } as const;
  expect(
    (await desk1.refusal(charges.payArrears, { ...pay, practicalAmount: 133.34 })).message,
  ).toBe('实收不能超过应收 133.33 元');
  await desk1.call(charges.payArrears, { ...pay, practicalAmount: 33.33 });
  await finance.call(charges.writeOff, { chargeId, reason: '联系不上' });
  expect(await charge()).toMatchObject({ arrearsAmount: 0, writtenOffAmount: 100 });

  await art.call(2, { [studentId]: 'leave' });
  expect(await charge()).toMatchObject({ writtenOffAmount: 0 });
  expect(await till.creditOf(studentId)).toEqual([26.67]);
});
