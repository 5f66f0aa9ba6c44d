import { expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { csvFile, fileOf, recordsIn } from '../../support/files/sheet-files';
import { tablesHolding } from '../../support/servers/search-tables';
import { startWorld } from '../../support/servers/world';

const { db, as, admin, desk1, desk2, addStudent } = await startWorld();
const { history, pastAttendanceSheets, pastPaymentSheets, reports, studentCare } = contract;
const [manager, academic] = [await as('manager1'), await as('jiaowu1')];

const LESSON_HEADINGS = '学生姓名,手机号,上课时间,班级名称,到课状态,扣除课时,授课老师,备注';
const PAYMENT_HEADINGS = '学员,学号,经办日期,订单类型,购买项目,实收金额,支付方式,订单号,备注';
const importLessons = (...rows: string[]) =>
  manager.call(pastAttendanceSheets.import, { file: csvFile(LESSON_HEADINGS, ...rows) });
const importPayments = (...rows: string[]) =>
  manager.call(pastPaymentSheets.import, { file: csvFile(PAYMENT_HEADINGS, ...rows) });
const lessonsOf = async (studentId: string) =>
  (await desk1.call(history.attendance, { studentId })).records;
const paymentsOf = async (studentId: string) =>
  (await desk1.call(history.payments, { studentId })).records;

test('past lessons go to the student whom the name and phone mean, the latest first', async () => {
  const [one, namesake] = [await addStudent({ name: '陆一' }), await addStudent({ name: '陆一' })];
  const { errors } = await importLessons(
    `陆一,${one.phone},2025-03-08 09:00-10:30,书法甲班,请假,0,顾老师,发烧`,
    `陆一,${one.phone},2025/3/1,书法甲班,到课,1.5,顾老师,`,
    '陆一,,2025-03-01,书法甲班,到课,1,,',
    '无此人,,2025-03-01,书法甲班,到课,1,,',
    `陆一,${one.phone},2027-03-01,书法甲班,到课,1,,`,
  );
  expect(errors.map(({ message }) => message)).toEqual(
    ['有重名', '找不到', '晚于今天'].map((reason) => expect.stringContaining(reason)),
  );
  expect(await lessonsOf(one.id)).toMatchObject([
    { day: '2025-03-08', status: '请假', units: 0, remark: '发烧' },
    { day: '2025-03-01', className: '书法甲班', status: '到课', units: 1.5, teacher: '顾老师' },
  ]);
  expect(await lessonsOf(namesake.id)).toEqual([]);
});

test('equal rows are so many records, however often and in however many batches they come', async () => {
  const [one, other] = [await addStudent(), await addStudent()];
  const twice = `${one.name},,2025-03-01,书法甲班,到课,1,,`;
  const between = Array.from(
    { length: 1000 },
    (_unused, at) => `${other.name},,2025-03-01,第${at}班,到课,1,,`,
  );
  expect(await importLessons(twice, ...between, twice)).toMatchObject({ successCount: 1002 });
  const corrected = `${one.name},${one.phone},2025-03-01,书法甲班,到课,1,顾老师,补记`;
  expect(await importLessons(corrected, ...between, twice, twice)).toMatchObject({
    successCount: 1,
    duplicateCount: 1002,
  });
  expect(await lessonsOf(one.id)).toHaveLength(3);
});

test('past payments change no figure, are for those who see charges, and come back from their export', async () => {
  const { id: studentId, name, no } = await addStudent();
  const period = { from: '2025-01-01', to: '2025-12-31' };
  const figures = await admin.call(reports.finance, period);
  await importPayments(
    `${name},${Number(no)},2025-02-01,报名,书法 24 课时,"2,880.50",微信,00123,`,
    `${name},${no},2025-04-01,退费,书法,600,现金,,`,
    `${name},${no},2025-05-01,,教材,-35,现金,,`,
  );
  expect(await paymentsOf(studentId)).toMatchObject([
    { amount: -35 },
    { amount: -600 },
    { amount: 2880.5, receiptNo: '00123' },
  ]);
  expect(await admin.call(reports.finance, period)).toEqual(figures);
  expect((await desk2.call(history.payments, { studentId })).total).toBe(0);
  expect((await academic.refusal(history.payments, { studentId })).message).toContain('权限');

  const exported = await manager.call(pastPaymentSheets.exportXls, { studentId });
  expect(recordsIn(exported)).toHaveLength(3);
  expect(await manager.call(pastPaymentSheets.import, { file: fileOf(exported) })).toMatchObject({
    successCount: 0,
    duplicateCount: 3,
  });
});

test('a merge moves them, and anonymising keeps only what is not personal', async () => {
  const [kept, duplicate] = [
    await addStudent({ name: '闻知夏' }),
    await addStudent({ name: '闻知厦' }),
  ];
  await importLessons('闻知厦,,2025-03-01,闻知厦一对一,请假,1,,哮喘发作');
  await importPayments('闻知厦,,2025-02-01,报名,闻知厦的钢琴课,900,微信,,闻知厦妈妈付');
  const { message } = await desk1.refusal(contract.students.remove, { id: duplicate.id });
  expect(message).toContain('不能删除');
  await manager.call(studentCare.merge, { keptId: kept.id, duplicateId: duplicate.id });
  await manager.call(studentCare.anonymise, { id: kept.id, no: kept.no });
  expect(await lessonsOf(kept.id)).toMatchObject([{ className: '***一对一', status: '请假' }]);
  expect(await paymentsOf(kept.id)).toMatchObject([{ amount: 900, remark: '***妈妈付' }]);
  expect([...(await tablesHolding(db, '闻知厦')), ...(await tablesHolding(db, '哮喘'))]).toEqual(
    [],
  );
});
