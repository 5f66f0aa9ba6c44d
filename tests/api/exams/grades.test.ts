import { expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { csvFile, fileOf, recordsIn } from '../../support/files/sheet-files';
import { numberCell, workbook } from '../../support/files/workbooks';
import { aScheme, examsIn, steps, stored } from '../../support/scenes/exams';
import { startWorld } from '../../support/servers/world';

const { exams, grades, examResults, examMail, candidates, audit } = contract;
const world = await startWorld();
const { admin, desk1, desk2, as } = world;
const { addExam, sitExam } = examsIn(world);
const academic = await as('jiaowu1');

const scoresIn = async (exam: { examinationId: string }) =>
  new Map((await admin.call(grades.list, exam)).records.map((row) => [row.id, row]));

test('an award comes from score plus extra score, exactly', async () => {
  const { exam, sitters } = await sitExam([[null]]);
  const { id, examinationNumber } = sitters[0]!;
  const entry = { ...exam, examinationNumber, score: 89.9 };
  expect(await academic.call(grades.add, entry)).toMatchObject({ totalScore: 89.9, award: 2 });
  expect((await academic.refusal(grades.add, entry)).message).toContain('已有成绩 89.9');
  expect(await academic.call(grades.edit, { id, extraScore: 0.1 })).toMatchObject({
    totalScore: 90,
    award: 1,
  });
  expect(await academic.call(grades.edit, { id, score: '缺考' })).toMatchObject({
    gradeState: 2,
    extraScore: null,
    award: null,
  });
  expect(await academic.call(grades.edit, { id, deleted: 1 })).toMatchObject({ gradeState: 0 });
});

test('the grid saves its good rows, and says what is wrong with each of the others', async () => {
  const typed = [
    ['８５.５分', '+2'],
    ['q'],
    [100.5],
    [-1],
    ['优'],
    [80.123],
    [80, 11],
    ['缺考', 1],
    ['', 3],
  ];
  const { exam, sitters } = await sitExam([typed.map(() => null), [null]]);
  const rows = [...typed, [60]].map(([score, extraScore], at) => ({
    id: sitters[at]!.id,
    score,
    extraScore,
  }));

  const { savedCount, refused } = await academic.call(grades.saveMany, { ...exam, grades: rows });
  expect(savedCount).toBe(2);
  expect(refused.map(({ message }) => message)).toEqual([
    '成绩不能超过满分 100',
    '成绩不能为负数',
    '成绩须为数字或“缺考”',
    '成绩最多两位小数',
    '附加分不能超过 10',
    '缺考不能有附加分',
    '请输入成绩!',
    '考生不存在，或不属于您的校区',
  ]);
  expect((await scoresIn(exam)).get(sitters[0]!.id)!.score).toBe(85.5);

  const stale = { id: sitters[0]!.id, version: sitters[0]!.version, score: 1 };
  const late = await admin.call(grades.saveMany, { ...exam, grades: [stale] });
  expect(late.refused).toMatchObject([
    { message: expect.stringContaining('该成绩已由苏念慈'), currentVersion: stale.version + 1 },
  ]);
});

test('a score that is a quotient is imported as its cell shows it', async () => {
  const { exam, sitters } = await sitExam([[null]]);
  const rows = [
    ['考号', '成绩'],
    [sitters[0]!.examinationNumber, numberCell(220 / 3, '0.0')],
  ];
  await academic.call(grades.import, { ...exam, file: fileOf(workbook({ rows })) });
  expect((await academic.call(grades.list, exam)).records).toMatchObject([{ mark: 73.3 }]);
});

test('an import keeps its good rows, replaces no grade, and reads its own export', async () => {
  const { exam, sitters } = await sitExam([[null, null, null, null, 50], [null]]);
  const [a, b, c, d, e, other] = sitters.map((row) => row.examinationNumber);
  const file = csvFile(
    '秋季验收成绩单',
    '准考证号,姓名,分数,加分',
    `${a},,0,`,
    `${b},,缺考,`,
    `${c},,101,`,
    `${d},别人,70,`,
    `${e},,55,`,
    `${other},,60,`,
    '999,,60,',
    '合计,,346,',
    '平均分,,57.666,',
    ',最高分：,101,',
    '及格率,,50%,',
    '实考人数,,6,',
    '阅卷人：王老师,,,',
  );
  const { successCount, errors } = await academic.call(grades.import, { ...exam, file });
  expect(successCount).toBe(2);
  expect(errors.map(({ message }) => message)).toEqual(
    [
      '5 行 C 列成绩：成绩不能超过满分',
      '6 行 B 列姓名',
      '已有成绩 50',
      `没有考号为 ${other}`,
      '没有考号为 999',
    ].map((part) => expect.stringContaining(part)),
  );

  const exported = await academic.call(grades.exportXls, { ...exam, gradeState: '1,2' });
  expect(
    recordsIn(exported)
      .map((row) => row['成绩']!)
      .toSorted(),
  ).toEqual(['0', '50', '缺考']);
  const again = await academic.call(grades.import, { ...exam, file: fileOf(exported) });
  expect(again).toMatchObject({ duplicateCount: 3, errorCount: 0 });
});

test('a sheet exported earlier does not bring back a grade that was cleared since', async () => {
  const { exam, sitters } = await sitExam([[80, '缺考', 60]]);
  const earlier = fileOf(await academic.call(grades.exportXls, exam));
  await academic.call(grades.edit, { id: sitters[0]!.id, score: 85 });
  await academic.call(grades.saveMany, {
    ...exam,
    grades: sitters.slice(0, 2).map(({ id }) => ({ id })),
  });
  const stale = await academic.call(grades.import, { ...exam, file: earlier });
  expect(stale).toMatchObject({ successCount: 0, duplicateCount: 1, errorCount: 2 });
  expect(stale.errors[0]!.message).toContain('录入后又被清除了');

  const first = await academic.call(grades.get, { id: sitters[0]!.id });
  const ownSheet = csvFile(
    '考号,成绩',
    `${first.examinationNumber},80`,
    `${sitters[1]!.examinationNumber},70`,
  );
  expect(await academic.call(grades.import, { ...exam, file: ownSheet })).toMatchObject({
    successCount: 1,
    errorCount: 1,
  });
  const fresh = csvFile('考号,成绩,记录版本', `${first.examinationNumber},80,${first.version}`);
  await academic.call(grades.import, { ...exam, file: fresh });
  expect((await academic.call(grades.get, first)).mark).toBe(80);
});

test('shares are of all campuses, ties share the higher award, and a campus sees only its own winners', async () => {
  const scheme = { awardBasis: 'share', awards: steps(1, 20, 50) } as const;
  const { exam } = await sitExam(
    [
      [99, 70, 10, '缺考'],
      [90, 90, 60, 50],
      [80, 40, 30],
    ],
    scheme,
  );
  const ranked = async (user: typeof admin) =>
    (await user.call(examResults.ranking, exam)).records.map((row) => [
      row.rank,
      row.totalScore,
      row.award,
    ]);

  expect(await ranked(admin)).toEqual([
    [1, 99, 1],
    [2, 90, 1],
    [2, 90, 1],
    [4, 80, 2],
    [5, 70, 2],
  ]);
  expect(await ranked(desk1)).toEqual([
    [1, 99, 1],
    [5, 70, 2],
  ]);
  const path = desk2.call(examResults.exportRanking, exam);
  expect(recordsIn(await stored(desk2, path))).toMatchObject([
    { 名次: '2', 奖项: '一等奖' },
    { 名次: '2' },
  ]);
  expect((await desk1.refusal(contract.files.download, { path: await path })).message).toBe(
    '无此文件',
  );
});

test('publishing needs awards and grades, locks them, and shows the award on the student’s tab', async () => {
  const id = (await addExam({ awards: [] })).examinationId;
  expect((await admin.refusal(exams.publish, { id })).message).toContain('还没有设置奖项');

  const { exam, sitters } = await sitExam([[95, null]]);
  const [graded, ungraded] = [sitters[0]!, sitters[1]!];
  const target = { id: exam.examinationId };
  const onTab = async () =>
    (await desk1.call(grades.ofStudent, { studentId: graded.studentId })).records;
  expect(await onTab()).toMatchObject([{ score: 95, award: null, courseName: '创意美术' }]);
  const open = async () =>
    (await desk1.call(exams.list, { isUnpublished: true, pageSize: 100 })).records;
  expect(await open()).toContainEqual(expect.objectContaining(target));
  await admin.call(exams.publish, target);
  expect(await open()).not.toContainEqual(expect.objectContaining(target));
  expect(await onTab()).toMatchObject([{ award: 1, award_dictText: '一等奖' }]);

  for (const [endpoint, input] of [
    [grades.edit, { id: graded.id, score: 1 }],
    [grades.add, { ...exam, studentId: ungraded.studentId, score: 1 }],
    [grades.saveMany, { ...exam, grades: [{ id: graded.id, score: 1 }] }],
    [grades.import, { ...exam, file: csvFile('考号,成绩', `${ungraded.examinationNumber},1`) }],
    [candidates.removeMany, { ids: ungraded.id }],
    [exams.setScheme, { ...aScheme, ...target, awards: steps(1, 99) }],
  ] as const)
    expect((await admin.refusal(endpoint, input)).message).toContain('成绩已发布');

  await admin.call(exams.setScheme, { ...aScheme, ...target, prizes: [] });
  await admin.call(exams.withdraw, { ...target, reason: '漏了一个班' });
  await academic.call(grades.edit, { id: graded.id, score: 94 });
});

test('a correction needs a reason, and shows each shipment that it changes', async () => {
  const { exam, sitters } = await sitExam([[90], [80], [70, 60]], {
    awardBasis: 'share',
    awards: steps(1, 25, 50),
  });
  await admin.call(exams.publish, { id: exam.examinationId });
  await admin.call(examMail.add, {
    ...exam,
    schoolCode: '001',
    orderNumber: 'SF000001',
  });
  const correction = { id: sitters[1]!.id, score: 95 };

  const effect = await admin.call(grades.previewCorrection, correction);
  expect(effect).toMatchObject({
    awardBefore: 2,
    awardAfter: 1,
    othersMoved: 1,
    shipments: [
      {
        schoolCode: '001',
        orderNumber: 'SF000001',
        change: [
          { name: '贴纸', sum: -1 },
          { name: '金牌', sum: -1 },
        ],
      },
      {
        schoolCode: '002',
        orderNumber: null,
        change: [
          { name: '金牌', sum: 1 },
          { name: '贴纸', sum: 1 },
        ],
      },
    ],
  });
  expect((await scoresIn(exam)).get(correction.id)!.score).toBe(80);
  expect((await admin.refusal(grades.correct, correction)).message).toBe('请输入更正原因!');
  expect(await admin.call(grades.correct, { ...correction, reason: '漏加一题' })).toEqual(effect);

  const [entry] = (await admin.call(audit.list, {})).records;
  expect(await admin.call(audit.details, { id: entry!.id })).toMatchObject([
    { field: '成绩', before: '80.00', after: '95.00' },
    { field: '更正原因', after: '漏加一题' },
  ]);
  const changes = async () =>
    (await admin.call(examResults.prizes, exam)).records.map((row) => row.changeSinceMailed);
  expect(await changes()).toEqual(['贴纸 −1、金牌 −1', null, null]);
  expect(
    (await admin.refusal(exams.withdraw, { id: exam.examinationId, reason: '重来' })).message,
  ).toContain('已有奖品寄出');
});

test('a data rule hides a student’s grade, in the log too, but leaves the prizes whole', async () => {
  const { exam, sitters } = await sitExam([[95, 96]]);
  await admin.call(contract.students.edit, { id: sitters[0]!.studentId, grade: '一年级' });
  await academic.call(grades.edit, { id: sitters[1]!.id, score: 97 });
  const [entry] = (await admin.call(audit.list, {})).records;
  const rule = await admin.call(contract.dataRules.add, {
    permissionId: 'menu:students',
    ruleName: '一年级',
    ruleColumn: 'grade',
    ruleConditions: '=',
    ruleValue: '一年级',
  });
  const role = (await admin.call(contract.roles.all)).find((row) => row.roleCode === 'manager');
  await admin.call(contract.roles.saveGrants, { roleId: role!.id, ruleIds: rule.id });

  const manager = await as('manager1');
  expect((await manager.call(grades.list, exam)).records).toMatchObject([{ score: 95 }]);
  expect((await manager.refusal(grades.edit, { id: sitters[1]!.id, score: 1 })).message).toContain(
    '不存在',
  );
  expect((await manager.call(examResults.prizes, exam)).records).toMatchObject([
    { candidateCount: 2, prize1: 2 },
  ]);
  expect(await manager.call(audit.details, { id: entry!.id })).toEqual([]);
});
