import { contract } from '@shared/boot';
import { xlsxFile } from '../../files/sheet-files';
import { paidInFull } from '../../servers/world';
import type { SweptArea } from '../campus';
import { NO_CAMPUS, SHARED } from '../cases';
import { importing } from '../imports';

const { charges, chargeSheets, dayCloses, enrolments, refundRequests, refunds, rollCalls } =
  contract;

const PACK = { name: '十课时包', kind: 'pack', price: 1000, units: 10, validDays: 30 } as const;

const GOODS = { name: '画材', kind: 'goods', price: 10 } as const;

export const money: SweptArea =
  async ({ signIn, admin, db }) =>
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
    const saver = await campus.addStudent();
    await clerk.call(contract.openingSheets.import, {
      file: xlsxFile([
        ['姓名', '储值余额'],
        [saver.name, 50],
      ]),
    });
    const [saved] = (await clerk.call(contract.credit.statement, { studentId: saver.id })).records;
    const fresh = await clerk.call(enrolments.signUp, {
      studentId: (await campus.addStudent()).id,
      classId,
      charge: paidInFull,
    });

    const { seatTemplateId } = await clerk.call(contract.classrooms.get, { id: usual.classroomId });
    const seatId = (await clerk.call(contract.seats.plan, { id: seatTemplateId! })).seats[1]!.id;
    const [
      product = await admin.call(contract.products.add, { ...PACK, courseIds: [usual.courseId] }),
    ] = (await admin.call(contract.products.list, { keyword: PACK.name })).records;
    const [holder, sibling] = [(await campus.addStudent()).id, (await campus.addStudent()).id];
    await db
      .updateTable('student')
      .set({ familyId: holder })
      .where('id', 'in', [holder, sibling])
      .execute();
    const lines = [{ productId: product.id }, { name: mark, unitPrice: 10 }];
    async function sellPack(paid = 1010, studentId = holder) {
      const payments = [{ amount: paid, payMethod: 'cash' } as const];
      const sold = await clerk.call(contract.checkout.add, { studentId, lines, payments });
      return { id: sold.id!, chargeId: sold.charges[0]!.id };
    }
    async function expiredPack(studentId = holder) {
      const { chargeId } = await sellPack(1010, studentId);
      const dates = { startDate: '2026-01-01', endDate: '2026-01-30' };
      await db.updateTable('charge').set(dates).where('id', '=', chargeId).execute();
      return { chargeId };
    }
    const [pack, paused, forfeited] = [await sellPack(510), await sellPack(), await expiredPack()];
    const days = { firstDay: '2026-09-10', lastDay: '2026-09-12' };
    await clerk.call(contract.entitlements.pause, { ...paused, ...days, reason });
    await clerk.call(contract.entitlements.forfeit, { ...forfeited, reason });
    const [item] = (await clerk.call(contract.orders.get, pack)).items;
    // Nothing follows this one, so its renewal is due.
    const { id: lapsedId } = await campus.addStudent();
    await expiredPack(lapsedId);
    const [goods = await admin.call(contract.products.add, GOODS)] = (
      await admin.call(contract.products.list, { keyword: GOODS.name })
    ).records;
    await clerk.call(contract.stock.receive, { productId: goods.id, quantity: 5, note: mark });
    const shelves = [{}, await campus.everyRowOf(contract.stock.list)];
    const shelf = { productId: goods.id };

    return {
      stock: {
        all: { ...shelf, quantity: 1, balance: 5 },
        list: shelves,
      },
      stockSheets: { exportRows: shelves, exportXls: shelves },
      stockMoveSheets: { all: shelf },
      productSheets: { all: SHARED },
      orderSheets: { all: { studentId: holder } },
      products: {
        all: { ...SHARED, courseIds: NO_CAMPUS, name: '新商品', kind: 'fee', price: 1 },
        add: { prices: [{ schoolId, price: 2 }], schoolIds: [schoolId] },
      },
      payAccounts: {
        all: { ...SHARED, name: '新账户', kind: 'platform' },
        add: { schoolIds: [schoolId] },
      },
      orders: {
        all: { id: pack.id, studentId: holder },
        payArrears: { practicalAmount: 1, payMethod: 'cash' },
      },
      renewals: {
        propose: [
          { studentId: holder, chargeId: pack.chargeId, classId: null, schoolId },
          { classId, chargeId: null },
        ],
      },
      checkout: {
        all: { discountIds: NO_CAMPUS, productId: NO_CAMPUS },
        add: [
          { studentId: holder, lines: [{ productId: product.id }] },
          {
            studentId: holder,
            lines: [{ clazzId: classId, lessonNumber: 1, studentId: sibling, seatId }],
          },
          { studentId: holder, lines: [{ clazzId: classId, lessonId: campus.usual.lessonId }] },
          {
            studentId: holder,
            lines: [{ productId: product.id }],
            carries: [{ chargeId: pack.chargeId }],
          },
          {
            student: { name: '新生', phone: '13000000001', schoolId, siblingId: holder },
            lines: [{ productId: product.id }],
          },
        ],
      },
      entitlements: {
        all: { chargeId: pack.chargeId, ...days, endDate: '2027-01-01' },
        give: { lessonNumber: 1 },
        uses: [{ studentId: short.studentId }, { chargeId: short.chargeId }],
        usable: { studentId: holder },
        changes: { chargeId: paused.chargeId },
        handOver: { studentId: sibling },
        resume: { chargeId: paused.chargeId },
        forfeit: await expiredPack(),
        restore: forfeited,
      },
      charges: {
        all: {
          id: student.chargeId,
          chargeId: debtor.chargeId,
          orderId: pack.id,
          discountIds: NO_CAMPUS,
        },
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
      credit: { voidOpening: { openingId: saved!.openingId } },
      refunds: {
        all: { id: refund.id, studentId: refunded.studentId },
        preview: [{ chargeId: student.chargeId }],
        add: [{ chargeId: student.chargeId }],
        returnItem: { saleId: item!.id, quantity: 1 },
      },
      refundRequests: { all: { id: request!.id, studentId: dear.studentId } },
      refundSheets: { all: { studentId: refunded.studentId } },
      openingSheets: await importing(campus, contract.openingSheets, {
        ...sale,
        剩余课节: 1,
        剩余金额: 150,
      }),
      chargeSheets: {
        all: { orderId: pack.id },
        ...(await importing(campus, chargeSheets, {
          ...sale,
          课节数: 1,
          实收金额: 150,
          支付方式: '现金',
        })),
      },
    };
  };
