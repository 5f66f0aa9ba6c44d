// What leaves the office stays as it left: parcels, tickets and certificates.
import { describe, expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { csvFile } from '../../support/files/sheet-files';
import { anAddress, aScheme, examsIn } from '../../support/scenes/exams';
import { startWorld } from '../../support/servers/world';

const { exams, examMail, examAddresses, examResults, candidates, grades } = contract;
const world = await startWorld();
const { admin, desk1, desk2, addStudent } = world;
const { sitExam } = examsIn(world);

const FIRST_PRIZE = [
  { name: '金牌', sum: 1 },
  { name: '贴纸', sum: 3 },
];

describe('parcels', () => {
  async function published() {
    const { exam, sitters } = await sitExam([[95, 10]]);
    await desk1.call(examAddresses.add, { ...exam, ...anAddress });
    await admin.call(exams.publish, { id: exam.examinationId });
    const campus = { ...exam, schoolCode: '001' };
    return {
      exam,
      campus,
      sheet: () => desk1.call(examMail.prizeSheet, campus),
      raiseGrade: () =>
        admin.call(grades.correct, { id: sitters[1]!.id, score: 85, reason: '漏加' }),
    };
  }

  test('each keeps its contents and address, and the campus may move while one is to come', async () => {
    const { exam, campus, sheet, raiseGrade } = await published();
    const movedTo = (street: string) => ({
      ...exam,
      ...anAddress,
      testPaperReceivingAddress: street,
    });
    await desk1.call(examAddresses.add, movedTo('甲路 1 号'));
    await admin.call(examMail.add, { ...campus, orderNumber: 'SF000001' });
    expect((await desk1.refusal(examAddresses.add, movedTo('乙路 2 号'))).message).toContain(
      '已经寄出',
    );
    expect(
      (await admin.refusal(examMail.add, { ...campus, orderNumber: 'SF000002' })).message,
    ).toContain('没有要补寄');

    await raiseGrade();
    expect(await desk1.consequences(examAddresses.add, movedTo('乙路 2 号'))).toMatchObject([
      { affected: [{ text: 'SF000001：浙江省杭州市西湖区甲路 1 号' }] },
    ]);
    await desk1.call(examAddresses.add, movedTo('乙路 2 号'));
    await admin.call(examMail.import, {
      ...exam,
      file: csvFile('校区编码,快递单号', '001,SF000001', '001,SF000002'),
    });
    expect(await sheet()).toMatchObject({
      orderNumber: 'SF000002',
      changeSinceMailed: null,
      parcels: [
        { contents: FIRST_PRIZE, address: '浙江省杭州市西湖区甲路 1 号' },
        { contents: [{ name: '贴纸', sum: 2 }], address: '浙江省杭州市西湖区乙路 2 号' },
      ],
    });
    const latest = await desk1.call(examMail.get, campus);
    expect((await desk2.refusal(examMail.parcel, { id: latest!.id })).message).toContain(
      '邮寄信息不存在',
    );
    await admin.call(examMail.remove, { id: latest!.id });
    expect((await sheet()).toSend).toEqual([{ name: '贴纸', sum: 2 }]);
  });

  test('prizes may go in several, and sending them twice is asked about', async () => {
    const { exam, campus, sheet } = await published();
    await desk1.call(examAddresses.add, { ...exam, ...anAddress, numberOfPaperPraise: 2 });
    const medal = { ...campus, orderNumber: 'SF000001', contents: [FIRST_PRIZE[0]!] };
    expect(await admin.consequences(examMail.add, medal)).toEqual([]);
    expect((await sheet()).changeSinceMailed).toBe('贴纸 +3、纸质喜报 +2');
    const again = { ...medal, orderNumber: 'SF000002' };
    expect(await admin.consequences(examMail.add, again)).toHaveLength(1);
    expect(
      (await admin.refusal(examMail.add, { ...again, contents: [{ name: '汽车', sum: 1 }] }))
        .message,
    ).toContain('没有“汽车”');

    const { id } = (await sheet()).parcels[0]!;
    await admin.call(examMail.edit, {
      id,
      contents: [...FIRST_PRIZE, { name: '纸质喜报', sum: 2 }],
    });
    expect((await sheet()).changeSinceMailed).toBeNull();
    expect(
      await admin.consequences(exams.setScheme, {
        ...aScheme,
        id: exam.examinationId,
        prizes: aScheme.prizes.slice(1),
      }),
    ).toMatchObject([{ affected: [{ text: '梧桐路校区：金牌 −1' }] }]);
  });

  test('a new number on an old record is a further parcel, unless it is a correction', async () => {
    const { campus, sheet, raiseGrade } = await published();
    const { id } = await admin.call(examMail.add, { ...campus, orderNumber: 'SF00000X' });
    await raiseGrade();
    const renumbered = { id, orderNumber: 'SF000001' };
    const [asked] = await admin.consequences(examMail.edit, renumbered);
    await admin.call(examMail.edit, { ...renumbered, ...asked!.waysOut![0]!.input });
    expect(await sheet()).toMatchObject({ parcels: [renumbered], changeSinceMailed: '贴纸 +2' });
    await admin.call(examMail.edit, { id, orderNumber: 'SF000002' });
    expect(await sheet()).toMatchObject({
      parcels: [renumbered, { orderNumber: 'SF000002' }],
      changeSinceMailed: null,
    });
  });

  test('an address is not saved over a colleague’s', async () => {
    const { exam } = await published();
    const sent = { ...exam, ...anAddress, numberOfPaperPraise: 1 };
    const { id, version } = await desk1.call(examAddresses.add, sent);
    await admin.call(examAddresses.edit, { id, testPaperReceiverName: '许知夏' });
    expect((await desk1.refusal(examAddresses.add, { ...sent, version })).currentVersion).toBe(
      version + 1,
    );
  });
});

test('a cancellation or a late entry moves nobody’s seat, and a new size of room says that it will', async () => {
  const { exam } = await sitExam([[null, null, null], [null]]);
  const seated = async () => (await admin.call(candidates.list, exam)).records;
  const seats = async () => (await seated()).map(({ room, seat }) => room && `${room}-${seat}`);
  expect(await desk1.consequences(examAddresses.arrangeAll, { ...exam, roomSize: 2 })).toEqual([]);
  expect(await seats()).toEqual(['1-1', '1-2', '2-1', null]);

  await desk1.call(candidates.removeMany, { ids: (await seated())[0]!.id });
  await desk1.call(candidates.add, { ...exam, studentIds: (await addStudent()).id });
  await admin.call(examAddresses.arrangeAll, { ...exam, roomSize: 2, examTime: '9:00' });
  expect(await seats()).toEqual(['1-2', '2-1', '2-2', '1-1']);

  const { id } = (await desk1.call(examAddresses.campuses, exam))[0]!;
  expect(await desk1.consequences(examAddresses.arrange, { id, roomSize: 3 })).toMatchObject([
    { affected: [{ text: '梧桐路校区：3 人的考场和座号重排' }] },
  ]);
  await desk1.call(examAddresses.arrange, { id, roomSize: 3 });
  expect(await seats()).toEqual(['1-1', '1-2', '1-3', '1-1']);
  await desk1.call(examAddresses.arrange, { id, roomSize: null });
  expect(await seats()).toEqual([null, null, null, '1-1']);
  expect((await desk1.call(examAddresses.get, { id })).examTime).toBe('9:00');
});

test('a certificate keeps its number, which no other exam’s has', async () => {
  async function issue() {
    const { exam } = await sitExam([[95]]);
    const id = exam.examinationId;
    const number = async () =>
      (await admin.call(examResults.ranking, exam)).records[0]!.certificateNumber;
    await admin.call(exams.edit, { id, acceptanceSerialNumber: 'W' });
    expect(await number()).toBeNull();
    await admin.call(exams.publish, { id });
    return { id, number };
  }
  const { id, number } = await issue();
  expect(await (await issue()).number()).toBe('W-2-260010001');
  await admin.call(exams.withdraw, { id, reason: '期号错了' });
  await admin.call(exams.edit, { id, acceptanceSerialNumber: 'X' });
  await admin.call(exams.publish, { id });
  expect(await number()).toBe('W-260010001');
});

test('publishing first names the campuses whose grades are lacking', async () => {
  const { exam } = await sitExam([
    [95, '缺考'],
    [null, null],
    [60, null],
  ]);
  const id = exam.examinationId;
  expect(await admin.consequences(exams.publish, { id })).toMatchObject([
    { title: '1 个校区还没有录入任何成绩', affected: [{ text: '滨江校区：2 名考生' }] },
    { affected: [{ text: '青年湖校区：还差 1 人' }] },
  ]);
  expect((await admin.call(exams.get, { id })).publishTime).toBeNull();
});

test('moving an exam to another day names the campuses that have signed up', async () => {
  const id = (await sitExam([[null]])).exam.examinationId;
  expect(await admin.consequences(exams.edit, { id, remark: '带画板' })).toEqual([]);
  expect(await admin.consequences(exams.edit, { id, examinationDate: '2026-09-27' })).toMatchObject(
    [{ affected: [{ text: '梧桐路校区：1 名考生' }] }],
  );
});
