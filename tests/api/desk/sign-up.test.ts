import { describe, expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { paidInFull, startWorld } from '../../support/servers/world';

const { db, admin, desk1, addClass, addStudent } = await startWorld();
const { signUp } = contract.enrolments;

const newPlace = async (classFields = {}) => ({
  studentId: (await addStudent()).id,
  classId: (await addClass(classFields)).id,
});
const chargesOf = async ({ studentId }: { studentId: string }) =>
  (await desk1.call(contract.charges.list, { studentId })).records;
const headCount = async (id: string) =>
  (await desk1.call(contract.classes.get, { id })).studentNumber;

test('a new student, a place, a discount, books and a split payment are one call', async () => {
  const { id: classId } = await addClass();
  const done = await desk1.call(signUp, {
    student: { name: '王小禾', phone: '13800000123' },
    classId,
    charge: {
      chargeMode: 0,
      lessonNumber: 12,
      discountAmount: 280,
      discountReason: '九折再减一百',
      goods: [{ name: '画材包', unitPrice: 60.5, quantity: 2 }],
      payments: [
        { amount: 100, payMethod: 'cash' },
        { amount: 1541, payMethod: 'wechat' },
      ],
    },
  });

  expect(await chargesOf(done)).toMatchObject([
    {
      serialNumber: 'SF001-260905-0001',
      chargeTime: '2026-09-05 07:30:00',
      studentName: '王小禾',
      receivableAmount: 1800,
      practicalAmount: 1520,
      goodsAmount: 121,
      arrearsAmount: 0,
      residueLessonNumber: 12,
      residueAmount: 1520,
      chargeMode_dictText: '按课节',
    },
  ]);
  expect(await desk1.call(contract.receipts.get, { id: done.receiptId! })).toMatchObject({
    serialNumber: 'SF001-260905-0001',
    cashierName: '林晓桐',
    schoolName: '梧桐路校区',
    goods: [{ name: '画材包', amount: 121 }],
    payments: [
      { payMethod: 'cash', amount: 100 },
      { payMethod: 'wechat', amount: 1541 },
    ],
    dueAmount: 1641,
    paidAmount: 1641,
  });
});

test('price 4,800, discount 600, paid 3,000: 1,200 is owed wherever it shows', async () => {
  const place = await newPlace({ lessonPrice: 400 });
  const charge = {
    ...paidInFull,
    discountAmount: 600,
    discountReason: '团报',
    practicalAmount: 3000,
  };
  const { receiptId } = await desk1.call(signUp, { ...place, charge });
  const [row] = await chargesOf(place);
  const [member] = await desk1.call(contract.enrolments.roster, place);
  const receipt = await desk1.call(contract.receipts.get, { id: receiptId! });
  expect([row!.arrearsAmount, member!.fees!.arrearsAmount, receipt.arrearsAmount]).toEqual([
    1200, 1200, 1200,
  ]);
});

test('a receipt says the same after its student and class are renamed', async () => {
  const place = await newPlace();
  const id = (await desk1.call(signUp, { ...place, charge: paidInFull })).receiptId!;
  const asIssued = await desk1.call(contract.receipts.get, { id });
  await desk1.call(contract.students.edit, { id: place.studentId, name: '换了一个人' });
  await admin.call(contract.classes.edit, { id: place.classId, className: '改名班' });
  expect(await desk1.call(contract.receipts.get, { id })).toEqual(asIssued);
});

test('a charge keeps its price; one quoted at an old price is refused', async () => {
  const place = await newPlace();
  await desk1.call(signUp, { ...place, charge: paidInFull });
  await admin.call(contract.classes.edit, { id: place.classId, lessonPrice: 200 });
  expect(await chargesOf(place)).toMatchObject([{ lessonPrice: 150, receivableAmount: 1800 }]);

  const late = {
    ...place,
    studentId: (await addStudent()).id,
    charge: { ...paidInFull, lessonPrice: 150 },
  };
  expect((await desk1.refusal(signUp, late)).message).toContain('课节单价已改为 200.00 元');
});

test('nothing paid makes a charge but no receipt', async () => {
  const done = await desk1.call(signUp, {
    ...(await newPlace()),
    charge: { chargeMode: 1, lessonNumber: 12, practicalAmount: 0 },
  });
  expect(done).toMatchObject({ receiptId: null, charge: { arrearsAmount: 1800 } });
});

test.each([
  [{ practicalAmount: 1800.01 }, 'payments', '实收不能超过应收 1,800.00 元'],
  [{ practicalAmount: -1 }, 'practicalAmount', '实收金额不能为负数'],
  [{ practicalAmount: 10.001 }, 'practicalAmount', '实收金额最多两位小数'],
  [{ practicalAmount: '一千' }, 'practicalAmount', '实收金额须为数字'],
  [{ practicalAmount: 1e21 }, 'practicalAmount', '实收金额不能超过 1000000 元'],
  [{ practicalAmount: undefined }, 'practicalAmount', '请输入实收金额!'],
  [{ payMethod: undefined }, 'payMethod', '请选择支付方式!'],
  [{ payMethod: 'cheque' }, 'payMethod', '没有这种支付方式'],
  [{ payments: [] }, 'payments', '实收金额与分笔付款只能填一种'],
  [{ lessonNumber: 1.5 }, 'lessonNumber', '课节数须为 1 到 999 的整数'],
  [{ discountAmount: 100 }, 'discountReason', '请输入优惠原因!'],
  [
    { discountAmount: 1801, discountReason: '赠送' },
    'discountAmount',
    '优惠不能超过学费 1,800.00 元',
  ],
  [
    { practicalAmount: 10, goods: [{ name: '书', unitPrice: 45, quantity: 1 }] },
    'payments',
    '教材费 45.00 元须当场付清',
  ],
])(
  'a charge with %j is refused, and leaves no student or place behind',
  async (fault, field, message) => {
    const { id: classId } = await addClass();
    const student = { name: '未成行', phone: '13500000000' };
    const refusal = await desk1.refusal(signUp, {
      student,
      classId,
      charge: { ...paidInFull, ...fault },
    });
    expect(refusal).toMatchObject({ field: `charge.${field}`, message });
    expect(await headCount(classId)).toBe(0);
    expect((await desk1.call(contract.students.list, { name: student.name })).total).toBe(0);
  },
);

test('a missing student, a finished class and a seat that does not exist are refused', async () => {
  const place = await newPlace();
  const finished = await newPlace({
    startClassTime: '2026-01-01',
    startClassEndTime: '2026-02-01',
  });
  const unborn = { name: '李一', phone: '13500000001', birthday: '2030-01-01' };
  expect((await desk1.refusal(signUp, { classId: place.classId })).message).toBe('请先选择学员！');
  expect((await desk1.refusal(signUp, { classId: place.classId, student: unborn })).field).toBe(
    'student.birthday',
  );
  expect((await desk1.refusal(signUp, finished)).message).toContain('已结课，不能报名');
  expect((await desk1.refusal(signUp, { ...place, seatId: 'seat' })).message).toContain(
    '没有座位布局',
  );
});

test('a student with a place can pay later, and pays again only as a renewal', async () => {
  const place = await newPlace({ capacity: 1 });
  await desk1.call(signUp, place);
  expect((await desk1.refusal(signUp, place)).message).toBe('该学员已在这个班级');
  await desk1.call(signUp, { ...place, charge: paidInFull });
  expect((await desk1.refusal(signUp, { ...place, charge: paidInFull })).message).toContain(
    '已有收费记录 SF',
  );
  await desk1.call(signUp, { ...place, charge: paidInFull, renew: true });
  expect(await chargesOf(place)).toHaveLength(2);
  expect(await headCount(place.classId)).toBe(1);
});

describe('many calls at once', () => {
  const times = <T>(count: number, call: () => Promise<T>) =>
    Promise.all(Array.from({ length: count }, call));

  test('repeats of one request make one charge and all get its answer', async () => {
    const input = { ...(await newPlace()), requestId: 'double-click', charge: paidInFull };
    const answers = await times(8, () => desk1.call(signUp, input));
    expect(new Set(answers.map((answer) => JSON.stringify(answer))).size).toBe(1);

    const altered = { ...input, charge: { ...paidInFull, practicalAmount: 900 } };
    expect((await desk1.refusal(signUp, altered)).message).toContain('已经保存过');
    expect(await chargesOf(input)).toMatchObject([{ practicalAmount: 1800 }]);
  });

  test('a refused request can be corrected and sent again under the same id', async () => {
    const input = { ...(await newPlace()), requestId: 'second-try' };
    expect(
      (await desk1.refusal(signUp, { ...input, charge: { ...paidInFull, practicalAmount: 9999 } }))
        .message,
    ).toContain('实收不能超过应收');
    expect((await desk1.call(signUp, { ...input, charge: paidInFull })).chargeId).not.toBeNull();
  });

  test('twenty desks after three places: three win, each with its own serial number', async () => {
    const { id: classId } = await addClass({ capacity: 3 });
    const students = await times(20, () => addStudent());
    const replies = await Promise.all(
      students.map(({ id }) => desk1.send(signUp, { studentId: id, classId, charge: paidInFull })),
    );

    expect(replies.filter(({ body }) => body?.message?.endsWith('已满（3 人）'))).toHaveLength(17);
    const { records } = await desk1.call(contract.charges.list, { classId });
    expect(new Set(records.map(({ serialNumber }) => serialNumber)).size).toBe(3);
    expect(await headCount(classId)).toBe(3);
  });
});

test('a charge is found by its student or serial number, and its receipt counts its printings', async () => {
  const byEnding = await desk1.call(contract.charges.list, { keyword: '260905-0001' });
  expect(byEnding.records.map(({ serialNumber }) => serialNumber.slice(0, 2))).toEqual([
    'JZ',
    'SF',
  ]);
  for (const keyword of ['wxh', 'sf001-260905-0001']) {
    expect((await desk1.call(contract.charges.list, { keyword })).records).toMatchObject([
      { studentName: '王小禾' },
    ]);
  }
  const id = (await desk1.call(contract.charges.list, { keyword: 'wxh' })).records[0]!.receiptId!;
  await desk1.call(contract.receipts.markPrinted, { id });
  expect((await desk1.call(contract.receipts.get, { id })).printCount).toBe(1);
});

test('the database itself refuses to rewrite the ledger or seat a student twice', async () => {
  await expect(db.updateTable('posting').set({ amount: 1 }).execute()).rejects.toThrow(
    'append-only',
  );
  await expect(db.deleteFrom('receipt').execute()).rejects.toThrow('append-only');
  await expect(db.updateTable('charge').set({ lessonPrice: 1 }).execute()).rejects.toThrow(
    'append-only',
  );
  await expect(
    db.updateTable('receipt').set({ businessDay: '2026-01-01' }).execute(),
  ).rejects.toThrow('append-only');
  const place = await db.selectFrom('enrolment').selectAll().executeTakeFirstOrThrow();
  await expect(
    db
      .insertInto('enrolment')
      .values({ ...place, id: 'twin' })
      .execute(),
  ).rejects.toThrow(/unique/i);
});
