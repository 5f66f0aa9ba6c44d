import fc from 'fast-check';
import { expect, test } from 'vitest';
import { read } from 'xlsx';
import { addDays } from '@shared/platform';
import { StudentFields } from '@shared/students';
import { contract } from '@shared/boot';
import { csvFile, fileOf, recordsIn } from '../../support/files/sheet-files';
import { ApiUser } from '../../support/servers/api-user';
import { paidInFull, startWorld } from '../../support/servers/world';

const { students, studentSheets, classes, classSheets, users, userSheets, charges, chargeSheets } =
  contract;
const { url, db, as, admin, desk1, campus1, campus2, userIds, addStudent, addClass } =
  await startWorld();

const withoutStamps = ({ id: _id, createBy: _by, ...fields }: { id: string; createBy: string }) =>
  fields;

test('whatever students were saved, their export imports as the same students', async () => {
  const pieces = fc.constantFrom(
    ...'禾 𠮷 䶮 · A 0 7 = + - @ , ; " \' < & _x000D_ =1+1 007 1E5 3-5 ２ 无 /'.split(' '),
    ' ',
    '\n',
  );
  const words = fc.array(pieces, { minLength: 1, maxLength: 5 }).map((parts) => parts.join(''));
  const phone = fc.stringMatching(/^(1[3-9]\d{9}|0571[1-9]\d{7})$/);
  const student = fc
    .record(
      {
        name: words.map((text) => `王${text}`),
        phone,
        schoolId: fc.constantFrom(campus1, campus2),
        sex: fc.constantFrom(1, 2),
        birthday: fc.nat(9000).map((days) => addDays('2000-01-01', days)),
        grade: fc.constantFrom('一年级', '九年级', '高三'),
        department: words,
        fatherName: words,
        motherPhone: phone,
        address: words,
        remark: words,
      },
      { requiredKeys: ['name', 'phone'] },
    )
    .filter((fields) => StudentFields.safeParse(fields).success);
  const all = async () =>
    (await admin.call(students.list, { pageSize: 100, column: 'no' })).records.map(withoutStamps);

  await fc.assert(
    fc.asyncProperty(
      fc.uniqueArray(student, { minLength: 15, maxLength: 30, selector: (one) => one.phone }),
      async (saved) => {
        await db.deleteFrom('student').execute();
        for (const fields of saved) await admin.call(students.add, fields);
        const before = await all();
        const file = fileOf(await admin.call(studentSheets.exportXls, {}));
        await db.deleteFrom('student').execute();
        expect(await admin.call(studentSheets.import, { file })).toMatchObject({
          errors: [],
          ignoredColumns: [],
        });
        expect(await all()).toEqual(before);
      },
    ),
    { seed: 20_261_225, numRuns: 5, endOnFailure: true },
  );
  await db.deleteFrom('student').execute();
});

test('an export has the filter or the selection in order, with labels, text as text and masks as on screen', async () => {
  const zeng = await addStudent({ name: '曾小满', phone: '13800000123', sex: 2, remark: '=1+1' });
  const shan = await addStudent({ name: '单文', sex: 2, birthday: '2016-03-05' });
  await addStudent({ name: '安然', sex: 1 });

  const bytes = await desk1.call(studentSheets.exportXls, {
    sex: 2,
    column: 'name',
    order: 'asc',
    pageSize: 1,
  });
  expect(recordsIn(bytes)).toMatchObject([
    { 姓名: '单文', 性别: '女', 生日: '2016-03-05', 校区: '梧桐路校区', 学号: shan.no },
    { 姓名: '曾小满', 联系电话: '13800000123', 备注: '=1+1' },
  ]);
  const cells = Object.values(read(bytes).Sheets['学员']!);
  expect(cells.filter((cell) => cell.f)).toEqual([]);
  expect(cells.find((cell) => cell.v === '13800000123')).toMatchObject({ t: 's' });

  const academic = await as('jiaowu1');
  const masked = await academic.call(studentSheets.exportXls, { selections: `${zeng.id},` });
  expect(recordsIn(masked)).toMatchObject([{ 联系电话: '138****0123' }]);
  const [entry] = (await admin.call(contract.audit.list, { keyword: '导出' })).records;
  expect(entry).toMatchObject({ realname: '苏念慈', summary: '导出学员' });
  expect(await admin.call(contract.audit.details, entry!)).toMatchObject([
    { field: '导出条数', after: '1' },
    { after: '选中的记录' },
  ]);
  expect(await academic.call(studentSheets.import, { file: fileOf(masked) })).toMatchObject({
    duplicateCount: 1,
  });
});

test('an export of many pages has each row once', async () => {
  const lines = Array.from({ length: 1001 }, (_, at) => `同学${at},${13_500_000_000 + at}`);
  await desk1.call(studentSheets.import, { file: csvFile('姓名,电话', ...lines) });
  const names = recordsIn(await admin.call(studentSheets.exportXls, { keyword: '同学' })).map(
    (row) => row['姓名'],
  );
  expect(names).toEqual(lines.map((line) => line.split(',')[0]).toReversed());
});

test('classes round-trip, and find rooms and teachers within their own campus', async () => {
  const rooms = [];
  for (const schoolId of [campus1, campus2])
    rooms.push(await admin.call(contract.classrooms.add, { name: '画室', capacity: 20, schoolId }));
  const made = await addClass({
    schoolId: campus2,
    classroomId: rooms[1]!.id,
    teacherId: userIds.get('teacher2'),
    lessonPrice: 99.9,
    goCourseWeekTime: '3,7',
    goCourseBeginTime: '09:30',
    goCourseEndTime: '11:00',
  });
  const file = fileOf(await admin.call(classSheets.exportXls, {}));
  expect(await admin.call(classSheets.import, { file })).toMatchObject({ duplicateCount: 1 });
  await admin.call(classes.remove, made);
  await admin.call(classSheets.import, { file });
  expect((await admin.call(classes.list, {})).records).toMatchObject([withoutStamps(made)]);

  const typed = csvFile(
    '班级,课程,校区,教室,老师,名额,开课日期,结课日期,星期',
    '甲班,创意美术,梧桐路,画室,陆青禾,20人,2026/10/10,2026/12/26,星期六',
    '乙班,创意美术,梧桐路,画室,曾小满,20,2026/10/10,2026/12/26,',
    '丙班,创意美术,梧桐路,画室,,21,2026/10/10,2026/12/26,',
  );
  const { errors, warnings } = await admin.call(classSheets.import, { file: typed });
  expect([...warnings, ...errors].map(({ message }) => message)).toEqual([
    expect.stringContaining('任课教师：“曾小满”不在可选范围内'),
    '第 4 行 F 列满班人数：“画室”最多容纳 20 人',
  ]);
});

test('staff are imported under the rules of delegation, with no password', async () => {
  const manager = await as('manager1');
  const file = csvFile(
    '姓名,账号,角色,校区,工号',
    '夏禾,xiahe,前台、财务,,007',
    '夏至,xiazhi,总部管理员,,',
    '夏末,xiamo,前台,滨江校区,',
    '夏初,desk2,,,',
  );
  const { successCount, errors } = await manager.call(userSheets.import, { file });
  expect([successCount, errors.map(({ row }) => row)]).toEqual([1, [3, 4, 5]]);
  const { records } = await admin.call(users.list, { keyword: 'xiahe' });
  expect(records).toMatchObject([
    { workNo: '007', roleNames: '前台、财务', departNames: '梧桐路校区' },
  ]);
  expect(
    (
      await new ApiUser(url).refusal(contract.session.login, {
        username: 'xiahe',
        password: '123456',
      })
    ).message,
  ).toContain('用户名或密码错误');

  const exported = fileOf(await admin.call(userSheets.exportXls, { keyword: 'xiahe' }));
  await admin.call(users.remove, records[0]!);
  await admin.call(userSheets.import, { file: exported });
  expect((await admin.call(users.list, { keyword: 'xiahe' })).records).toMatchObject(
    records.map(withoutStamps),
  );
});

test('charges export money as numbers, are booked once, and never on another day', async () => {
  const target = await addClass({ className: '收费班', capacity: 2 });
  const [first] = [
    await addStudent({ name: '甲' }),
    await addStudent({ name: '乙' }),
    await addStudent({ name: '丙' }),
  ];
  await desk1.call(contract.enrolments.signUp, {
    studentId: first.id,
    classId: target.id,
    charge: { ...paidInFull, practicalAmount: 1234.5 },
  });
  const bytes = await admin.call(chargeSheets.exportXls, {});
  expect(
    Object.values(read(bytes).Sheets['收费记录']!).find((cell) => cell.w === '1,234.50'),
  ).toMatchObject({ t: 'n', v: 1234.5 });
  expect(await admin.call(chargeSheets.import, { file: fileOf(bytes) })).toMatchObject({
    successCount: 0,
    duplicateCount: 1,
  });

  const file = csvFile(
    '姓名,班级,课节数,应收,实收,付款方式,日期',
    '乙,收费班,10,,"¥1,000.00",微信支付,',
    '丙,收费班,10,,100,现金,2026-01-05',
    '丙,收费班,10,1400,100,现金,',
    '丁,收费班,10,,100,现金,',
  );
  const { errors } = await admin.call(chargeSheets.import, { file });
  expect(errors.map(({ row }) => row)).toEqual([3, 4, 5]);
  const last = await admin.refusal(chargeSheets.import, {
    file: csvFile('姓名,班级,课节数,实收,付款方式', '丙,收费班,10,100,现金'),
  });
  expect(last.message).toContain('已满');
  await admin.call(chargeSheets.import, { file });
  expect((await admin.call(charges.list, {})).records).toMatchObject([
    { studentName: '乙', practicalAmount: 1000, arrearsAmount: 500 },
    { studentName: '甲' },
  ]);
});

test('two equal charges are asked about, and once taken in are both booked, once', async () => {
  await addClass({ className: '续费班', lessonCount: 30 });
  await addStudent({ name: '戊' });
  const row = '戊,续费班,5,750,现金';
  const file = csvFile('姓名,班级,课节数,实收,付款方式', row, row);
  const { rows } = await admin.call(chargeSheets.preview, { file });
  expect(rows).toMatchObject([{ verdict: 'new' }, { verdict: 'refused', canBeTaken: true }]);

  const [outline] = await admin.call(chargeSheets.outline, { file });
  const order = { file, matching: { ...outline!.matching, takenRows: [3] } };
  expect(await admin.call(chargeSheets.import, order)).toMatchObject({ successCount: 2 });
  expect(await admin.call(chargeSheets.import, order)).toMatchObject({ duplicateCount: 2 });
});
