import { contract } from '@shared/boot';
import { paidInFull } from '../../servers/world';
import type { SweptArea } from '../campus';
import { NO_CAMPUS, SHARED } from '../cases';
import { importing } from '../imports';

const { charges, chargeSheets, dayCloses, enrolments, refundRequests, refunds, rollCalls } =
  contract;

export const money: SweptArea =
  async ({ signIn }) =>
  async (campus) => {
    const { clerk, mark, student, usual, addClass, enrol } = campus;
    const { classId, schoolId, reason } = usual;
    const debtor = await enrol((await addClass()).id, { practicalAmount: 100 });
    await clerk.call(rollCalls.save, {
      id: await campus.addLesson(debtor.classId, 1, '2026-08-29'),
    });
    const topUp = { chargeId: debtor.chargeId, practicalAmount: 1, payMethod: 'cash' } as const;
    const { receiptId } = await clerk.call(charges.payArrears, topUp);

    const refunded = await enrol(classId);
    const refund = await clerk.call(refunds.add, { chargeId: refunded.chargeId, reason });
    // Too large for the desk to pay out by itself.
    const dear = await enrol(classId, { lessonNumber: 40, practicalAmount: 6000 });
    const cashier = await campus.hire('desk');
    await (await signIn(cashier.id)).call(refunds.add, { chargeId: dear.chargeId, reason });
    const [request] = (await clerk.call(refundRequests.list, {})).records;

    // One lesson bought, and two taken.
    const short = await enrol((await addClass()).id, { lessonNumber: 1, practicalAmount: 150 });
    for (const [at, day] of ['2026-08-30', '2026-08-31'].entries())
      await clerk.call(rollCalls.save, { id: await campus.addLesson(short.classId, at + 1, day) });

    await clerk.call(dayCloses.close, { day: '2026-08-22', countedAmount: 0, remark: mark });
    const newcomer = await campus.addStudent();
    const sale = { 学员姓名: newcomer.name, 班级: campus.className };
    const fresh = await clerk.call(enrolments.signUp, {
      studentId: (await campus.addStudent()).id,
      classId,
      charge: paidInFull,
    });

    return {
      charges: {
        all: { id: student.chargeId, chargeId: debtor.chargeId, discountIds: NO_CAMPUS },
        unpaidLessons: { studentId: short.studentId, classId: short.classId },
        payArrears: topUp,
        payUnpaidLessons: {
          studentId: short.studentId,
          classId: short.classId,
          charge: { ...paidInFull, lessonNumber: 1, practicalAmount: 150 },
        },
        void: { chargeId: fresh.chargeId },
      },
      receipts: { all: { id: receiptId, chargeId: student.chargeId } },
      dayCloses: {
        openDays: [{}, await campus.everyRowOf(dayCloses.openDays)],
        close: { schoolId, countedAmount: 0, remark: '点过' },
      },
      discounts: { all: SHARED },
      refunds: {
        all: { id: refund.id, studentId: refunded.studentId },
        preview: [{ chargeId: student.chargeId }],
        add: [{ chargeId: student.chargeId }],
      },
      refundRequests: { all: { id: request!.id, studentId: dear.studentId } },
      refundSheets: { all: { studentId: refunded.studentId } },
      openingSheets: await importing(campus, contract.openingSheets, {
        ...sale,
        剩余课节: 1,
        剩余金额: 150,
      }),
      chargeSheets: {
        ...(await importing(campus, chargeSheets, {
          ...sale,
          课节数: 1,
          实收金额: 150,
          支付方式: '现金',
        })),
      },
    };
  };
