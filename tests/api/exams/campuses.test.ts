import { expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { csvFile, recordsIn, xlsxFile } from '../../support/files/sheet-files';
import { examsIn, steps, stored } from '../../support/scenes/exams';
import { startWorld } from '../../support/servers/world';

const { exams, examResults, examMail, irregularities, inbox, files } = contract;
const world = await startWorld();
const { admin, desk1, desk2, campus3, as } = world;
const { sitExam } = examsIn(world);

test('merit follows the award rate of those signed up; a cheat gets none; head office may add a campus', async () => {
  const { exam } = await sitExam([
    [95, 85],
    [95, '缺考'],
    [95, 10, 10],
  ]);
  const levels = async (user = admin) =>
    (await user.call(examResults.merit, exam)).records.map((row) => [
      row.schoolCode,
      row.level,
      row.awardRate,
    ]);
  expect(await levels()).toEqual([
    ['001', 1, 100],
    ['002', 2, 50],
  ]);

  await admin.call(examResults.addToMerit, { ...exam, schoolId: campus3, isAdded: true });
  await admin.call(irregularities.add, { ...exam, schoolCode: '001', irregularItem: '3,2' });
  await admin.call(irregularities.add, { ...exam, schoolCode: '002', irregularItem: '2' });
  expect(await levels()).toEqual([
    ['002', 2, 50],
    ['003', 5, 33.33],
  ]);
  expect(await levels(desk1)).toEqual([]);
  expect(recordsIn(await stored(admin, admin.call(examResults.exportMerit, exam)))).toMatchObject([
    { 等级: '二级', 校区名称: '滨江校区' },
    { 等级: '增补' },
  ]);
});

test('two winners of three are 66.67%, and are judged so', async () => {
  const { exam } = await sitExam([[95, 95, 10]], { merits: steps(1, 66.67, 50) });
  expect((await admin.call(examResults.merit, exam)).records).toMatchObject([
    { awardRate: 66.67, level: 1 },
  ]);
});

test('generating lists the entries made by hand that would go, and can keep them', async () => {
  const { exam, sitters } = await sitExam([[60], [null], [null]]);
  await admin.call(irregularities.generate, exam);
  await admin.call(irregularities.add, { ...exam, schoolCode: '001', irregularItem: '3' });
  await admin.call(contract.grades.edit, { id: sitters[1]!.id, score: 50 });
  const [asked] = await admin.consequences(irregularities.generate, exam);
  expect(asked!.affected).toEqual([{ text: '梧桐路校区：验收作弊' }]);
  await admin.call(irregularities.generate, { ...exam, ...asked!.waysOut![0]!.input });
  expect((await admin.call(irregularities.list, exam)).records).toMatchObject([
    { schoolCode: '001', irregularItem: '3' },
    { schoolCode: '003', irregularItem: '1' },
  ]);
});

test('violating campuses are generated afresh, and only of campuses that signed up', async () => {
  const { exam } = await sitExam([[60], ['缺考', null]]);
  const manual = { ...exam, schoolCode: '001', irregularItem: '2' };
  await admin.call(irregularities.add, manual);
  for (const [fields, message] of [
    [{}, '同一个校区不可新增多次!'],
    [{ schoolCode: '003' }, '该校区没有报名，不可选取!'],
    [{ schoolCode: '' }, '请输入校区!'],
    [{ irregularItem: '' }, '请选择违规事项!'],
    [{ irregularItem: '4' }, '没有这种违规事项'],
  ] as const)
    expect((await admin.refusal(irregularities.add, { ...manual, ...fields })).message).toBe(
      message,
    );

  expect((await admin.send(irregularities.generate, exam)).body?.message).toBe('违规校区生成成功');
  expect(recordsIn(await stored(admin, admin.call(irregularities.export, exam)))).toEqual([
    {
      序号: '1',
      验收期号: '2026-03',
      校区名称: '滨江校区',
      校区编码: '002',
      违规事项: '报名但未参加验收',
    },
  ]);
});

test('each violating campus is told once, and of itself alone', async () => {
  const { exam } = await sitExam([[60], [null]]);
  await admin.call(exams.edit, { id: exam.examinationId, examinationName: '<b>加试</b>' });
  await admin.call(irregularities.generate, exam);
  expect(await admin.call(irregularities.inform, exam)).toEqual({ count: 1, unreached: [] });
  expect((await admin.refusal(irregularities.inform, exam)).message).toBe('没有需要通告的校区');

  const [row] = (await admin.call(irregularities.list, exam)).records;
  await admin.call(irregularities.edit, { id: row!.id, irregularItem: '1,3' });
  await admin.call(irregularities.inform, exam);
  const { anntMsgList } = await desk2.call(inbox.unread);
  expect(anntMsgList).toHaveLength(2);
  expect(anntMsgList[0]!.msgContent).toMatch(/&lt;b&gt;加试.*报名但未参加验收、验收作弊/);
  expect((await desk1.call(inbox.unread)).anntMsgTotal).toBe(0);
});

test('a mailing sheet counts prizes and materials, and is numbered within its batch', async () => {
  const { exam } = await sitExam([[95, 85, 85, null], [10]]);
  expect(await admin.call(examMail.sheets, { ...exam, schoolCode: '002,001' })).toMatchObject([
    {
      index: 1,
      total: 2,
      prizeMaterials: [
        { name: '金牌', sum: 1 },
        { name: '贴纸', sum: 7 },
      ],
      examinationStudents: [{ name: '试卷', number: 8 }],
      examinationOthers: [{ name: '密封袋', number: 3 }],
    },
    { index: 2, schoolCode: '002', prizeMaterials: [] },
  ]);
  expect(recordsIn(await stored(admin, admin.call(examResults.exportPrizes, exam)))).toMatchObject([
    { 校区编码: '001', 金牌: '1', 贴纸: '7' },
    { 校区编码: '002', 金牌: '0', 贴纸: '0' },
  ]);
  expect(
    (await desk2.refusal(examMail.prizeSheet, { ...exam, schoolCode: '001' })).message,
  ).toContain('不属于您的校区');
  expect(await desk2.call(examResults.prizeColumns, exam)).toMatchObject([
    { title: '金牌', total: 0 },
    { total: 0 },
  ]);
});

test('postage is a number, and is dropped when the receiver pays', async () => {
  const { exam } = await sitExam([[95], [95]]);
  const sent = {
    ...exam,
    schoolCode: '001',
    orderNumber: 'SF 1234 5678',
    mailDate: '2026/9/4 8:05',
  };
  expect((await admin.refusal(examMail.add, { ...sent, postage: '十二' })).message).toBe(
    '价格必须为数字',
  );
  const two = { ...sent, orderNumber: 'SF1400000000123\nSF1400000000124' };
  expect((await admin.refusal(examMail.add, two)).message).toContain('不止一个单号');
  const { id } = await admin.call(examMail.add, { ...sent, postage: 12.5 });
  expect(await desk1.call(examMail.get, sent)).toMatchObject({
    orderNumber: 'SF12345678',
    mailDate: '2026-09-04 08:05:00',
    payType: 1,
    postage: 12.5,
  });
  expect(await admin.call(examMail.edit, { id, payType: 0 })).toMatchObject({ postage: null });
  expect((await admin.refusal(examMail.add, { ...sent, schoolCode: '002' })).message).toContain(
    '已登记给',
  );
  await admin.call(examMail.remove, { id });
  expect(await admin.call(examMail.get, sent)).toBeNull();
});

test('a logistics import keeps tracking numbers exact, and refuses those that a spreadsheet has rounded', async () => {
  const { exam } = await sitExam([[95], [95], [95]]);
  const file = xlsxFile([
    ['校区编号', '运单号', '物流公司', '付款方式', '运费'],
    [1, '007312345678901234567', '中通', '现结', 12],
    [2, 773_123_456_789_012, '申通', '到付', null],
    [3, 7_731_234_567_890_123_000, '申通', null, null],
    [404, 'YT000111222', '圆通', null, null],
  ]);
  const filePath = await admin.call(files.upload, { file });
  const { errors } = await admin.call(examMail.import, { ...exam, filePath });
  expect(errors.map(({ message }) => message)).toEqual([
    expect.stringMatching(/^第 4 行 B 列快递单号.*四舍五入/),
    '第 5 行 A 列校区编码：没有编码为 404 的校区',
  ]);
  expect((await admin.call(examResults.prizes, exam)).records).toMatchObject([
    { orderNumber: '007312345678901234567', payType: 1, postage: 12 },
    { orderNumber: '773123456789012', payType: 0 },
    { orderNumber: null },
  ]);

  const again = csvFile('校区编码,快递单号', '001,007312345678901234567', '002,ZT999999');
  expect(await admin.call(examMail.import, { ...exam, file: again })).toMatchObject({
    duplicateCount: 1,
    errorCount: 1,
  });
});

test('a campus’s principal may neither set up, publish, post nor judge', async () => {
  const { exam } = await sitExam([[95]]);
  const manager = await as('manager1');
  for (const endpoint of [
    exams.edit,
    exams.publish,
    examMail.add,
    irregularities.list,
    irregularities.export,
  ])
    expect((await manager.refusal(endpoint, exam)).code).toBe(510);
});

test('a campus whose parcel is recorded keeps at least one candidate', async () => {
  const { exam, sitters } = await sitExam([[null, null]]);
  await admin.call(examMail.add, { ...exam, schoolCode: '001', orderNumber: 'SF000009' });
  await desk1.call(contract.candidates.removeMany, { ids: sitters[0]!.id });
  const last = await desk1.refusal(contract.candidates.removeMany, { ids: sitters[1]!.id });
  expect(last.message).toContain('已登记邮寄（SF000009）');
});
