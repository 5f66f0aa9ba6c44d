import { afterEach, expect, test } from 'vitest';
import { DAY_MS } from '@shared/platform';
import { contract } from '@shared/boot';
import { csvFile, recordsIn } from '../../support/files/sheet-files';
import { anAddress, anExam, aScheme, examsIn, steps, stored } from '../../support/scenes/exams';
import { ApiUser } from '../../support/servers/api-user';
import { START_MS, startWorld } from '../../support/servers/world';

const { exams, candidates, examAddresses, enrolments, studentCare, roles, users, courses } =
  contract;
const world = await startWorld();
const { admin, desk1, desk2, campus2, course, clock, addClass, addStudent } = world;
const { addExam, sitExam } = examsIn(world);

afterEach(() => void (clock.now = START_MS));

test.each([
  [{ signUpDeadline: '2026-09-21' }, '报名截止日期不能晚于考试日期'],
  [{ fullMark: 0 }, '满分须大于 0'],
  [{ fullMark: 99.999 }, '满分最多两位小数'],
  [{ acceptanceType: 3 }, '没有这种考试类型'],
])('an exam with %o is refused', async (fields, message) => {
  const refusal = await admin.refusal(exams.add, { ...anExam, courseId: course.id, ...fields });
  expect(refusal.message).toBe(message);
});

test.each([
  [{ awards: steps(0, 80, 90) }, 'awards.1.threshold', '须低于特等奖'],
  [{ awardBasis: 'share', awards: steps(0, 10, 10) }, 'awards.1.threshold', '须大于特等奖的比例'],
  [{ awardBasis: 'share', awards: steps(0, 101) }, 'awards.0.threshold', '比例不能超过 100%'],
  [{ awards: steps(0, 110.5) }, 'awards.0.threshold', '总分最高只有 110'],
  [{ awards: [...steps(1, 90), ...steps(1, 80)] }, 'awards.1.threshold', '一等奖设了两次'],
  [{ merits: [...steps(0, 60), ...steps(4, 50)] }, 'merits.0.threshold', '须低于四级'],
])('a scheme with %j is refused at its field', async (parts, field, message) => {
  const { examinationId: id } = await addExam();
  expect(await admin.refusal(exams.setScheme, { ...aScheme, ...parts, id })).toMatchObject({
    field,
    message,
  });
});

test('an exam in use keeps its grades within its full mark, and cannot be deleted', async () => {
  const { exam } = await sitExam([[95.5]]);
  const id = exam.examinationId;
  expect((await admin.refusal(exams.edit, { id, fullMark: 90 })).message).toContain('95.5');
  expect((await admin.refusal(exams.edit, { id, fullMark: 50 })).message).toContain('分数线是 90');
  expect((await admin.refusal(exams.remove, { id })).message).toBe('已有校区报名的考试不能删除');
  expect(await admin.call(examAddresses.campuses, exam)).toHaveLength(1);
  await admin.call(exams.edit, { id, fullMark: 120 });
  expect((await admin.call(exams.scheme, { id })).awards).toEqual(aScheme.awards);
});

test('a class signs up once, numbered by campus in the order of its names', async () => {
  const [exam, target] = [await addExam(), await addClass()];
  const students = [await addStudent({ name: '赵一' }), await addStudent({ name: '安二' })];
  const studentIds = students.map(({ id }) => id).join();
  await desk1.call(enrolments.signUpWithoutSeat, { classId: target.id, studentIds });

  const byClass = { ...exam, classIds: target.id };
  expect(await desk1.call(candidates.addClasses, byClass)).toEqual({ added: 2, known: 0 });
  expect(await desk1.call(candidates.addClasses, byClass)).toEqual({ added: 0, known: 2 });
  await desk2.call(candidates.add, { ...exam, studentIds: (await addStudent({}, desk2)).id });

  expect((await desk1.call(candidates.list, exam)).records).toMatchObject([
    { examinationNumber: '260010001', studentName: '安二', className: target.className },
    { examinationNumber: '260010002', studentName: '赵一' },
  ]);
  expect((await desk2.call(candidates.list, exam)).records).toMatchObject([
    { examinationNumber: '260020001', className: null },
  ]);
});

test('a student of two campuses sits once, and a number that was given up is not used again', async () => {
  const [exam, student] = [await addExam(), await addStudent()];
  const classId = (await addClass({ schoolId: campus2 })).id;
  await admin.call(enrolments.signUpWithoutSeat, { classId, studentIds: student.id });
  const entry = { ...exam, studentIds: student.id };
  await desk1.call(candidates.add, entry);
  expect(await desk2.call(candidates.add, entry)).toEqual({ added: 0, known: 1 });

  const [first] = (await desk1.call(candidates.list, exam)).records;
  await desk1.call(candidates.removeMany, { ids: first!.id });
  await desk1.call(candidates.add, entry);
  expect((await desk1.call(candidates.list, exam)).records[0]!.examinationNumber).toBe('260010002');
});

test('after the deadline only head office signs up, and a candidate with a score stays', async () => {
  const { exam, sitters } = await sitExam([[70]]);
  const entry = { ...exam, studentIds: (await addStudent()).id };
  clock.now += 6 * DAY_MS;
  expect((await desk1.refusal(candidates.add, entry)).message).toContain('2026-09-10 截止');
  await desk1.call(examAddresses.add, { ...exam, ...anAddress });
  expect((await desk2.refusal(examAddresses.add, { ...exam, ...anAddress })).message).toContain(
    '截止',
  );
  expect((await admin.call(candidates.add, entry)).added).toBe(1);
  expect((await admin.refusal(candidates.removeMany, { ids: sitters[0]!.id })).message).toContain(
    '已有成绩',
  );
});

test('an import takes the students that it can tell, and refuses the rest by row', async () => {
  const exam = await addExam();
  const [, twin, other] = [
    await addStudent({ name: '王同名' }),
    await addStudent({ name: '王同名' }),
    await addStudent({ name: '李独一' }),
  ];
  await addStudent({ name: '周别处' }, desk2);
  const file = csvFile(
    '考生姓名,学号',
    '李独一,',
    '王同名,',
    `王同名,${twin.no}`,
    `钱写错,${other.no}`,
    '周别处,',
  );

  const { successCount, errors } = await desk1.call(candidates.import, { ...exam, file });
  expect(successCount).toBe(2);
  expect(errors.map(({ message }) => message)).toEqual([
    '第 3 行 B 列学号：有不止一位王同名，请填上学号',
    `第 5 行 A 列姓名：学号 ${other.no} 是李独一，请核对`,
    '第 6 行 A 列姓名：没有叫周别处的学员，请先建档，或恢复已归档的档案',
  ]);
  expect((await desk1.call(candidates.import, { ...exam, file })).duplicateCount).toBe(2);
});

test('a campus gives its address; the next exam starts from it; only head office edits or deletes', async () => {
  const first = await addExam();
  const { id } = await desk1.call(examAddresses.add, {
    ...first,
    ...anAddress,
    numberOfPaperPraise: 2,
  });
  expect(await admin.call(examAddresses.campuses, first)).toEqual([]);
  expect((await desk1.refusal(examAddresses.edit, { id })).code).toBe(510);
  expect((await desk1.refusal(examAddresses.remove, { id })).code).toBe(510);

  const { exam } = await sitExam([[null], [null]]);
  const [own] = (await desk1.call(examAddresses.list, exam)).records;
  expect(own).toMatchObject({
    testPaperReceivingInfo: '浙江省杭州市西湖区梧桐路 18 号',
    source: 'earlier',
  });
  await admin.call(examAddresses.edit, { id: own!.id, testPaperReceivingPostcode: '010000' });
  expect(recordsIn(await stored(desk1, desk1.call(examAddresses.export, exam)))).toMatchObject([
    { 校区编码: '001', 邮编: '010000', 来源: '总部填写' },
  ]);

  await admin.call(examAddresses.remove, { id: own!.id });
  expect((await admin.call(examAddresses.list, { ...exam, keyword: '001' })).records).toMatchObject(
    [{ candidateCount: 1, testPaperReceiverName: null }],
  );
  const half = await admin.refusal(examAddresses.edit, {
    id: own!.id,
    testPaperReceiverName: '某人',
  });
  expect(half.message).toContain('填完整');
});

test('a merge keeps the entry that has a grade; the archived cannot enter', async () => {
  const { exam, sitters } = await sitExam([[95, null]]);
  const pair = { keptId: sitters[1]!.studentId, duplicateId: sitters[0]!.studentId };
  await admin.call(studentCare.merge, pair);
  expect((await admin.call(candidates.list, exam)).records).toMatchObject([
    { studentId: pair.keptId, score: 95 },
  ]);

  const archived = await addStudent();
  await desk1.call(studentCare.archive, archived);
  expect(
    (await desk1.refusal(candidates.add, { ...exam, studentIds: archived.id })).message,
  ).toContain('学员不存在');
});

test('a new address keeps nothing of the last one', async () => {
  const sent = { ...anAddress, testPaperReceivingPostcode: '310000' };
  await desk1.call(examAddresses.add, { ...(await addExam()), ...sent });
  const moved = {
    ...anAddress,
    testPaperReceivingCity: '义乌市',
    testPaperReceivingDistrict: undefined,
  };
  expect(await desk1.call(examAddresses.add, { ...(await addExam()), ...moved })).toMatchObject({
    testPaperReceivingInfo: '浙江省义乌市梧桐路 18 号',
    testPaperReceivingPostcode: null,
  });
});

test('a candidate stays with the campus that signed them up, wherever the record moves', async () => {
  const { exam, sitters } = await sitExam([[null]]);
  const { id, studentId, studentName } = sitters[0]!;
  await admin.call(contract.students.edit, { id: studentId, schoolId: campus2 });

  await (await world.as('jiaowu1')).call(contract.grades.edit, { id, score: 95 });
  expect((await desk1.call(contract.examResults.ranking, exam)).records).toMatchObject([
    { studentName, schoolCode: '001' },
  ]);
  expect((await desk2.call(candidates.list, exam)).total).toBe(0);
  expect((await desk1.refusal(contract.students.get, { id: studentId })).message).toContain(
    '不属于您的校区',
  );
});

test('a student whose record is at head office sits where they study', async () => {
  const [exam, student] = [await addExam(), await addStudent({}, admin)];
  const entry = { ...exam, studentIds: student.id };
  expect((await admin.refusal(candidates.add, entry)).message).toContain(student.name);
  const classId = (await addClass({ schoolId: campus2 })).id;
  await admin.call(enrolments.signUpWithoutSeat, { classId, studentIds: student.id });
  await admin.call(candidates.add, entry);
  expect((await desk2.call(candidates.list, exam)).total).toBe(1);
});

test('an import knows a student number whose zeros a spreadsheet has dropped', async () => {
  const [exam, { name, no }] = [await addExam(), await addStudent()];
  const file = csvFile('姓名,学号', `${name},${Number(no)}`);
  expect((await desk1.call(candidates.import, { ...exam, file })).successCount).toBe(1);
});

test('a role with only the exam page finds classes and students to sign up, without their phones', async () => {
  const role = await admin.call(roles.add, { roleName: '考务', roleCode: 'examiner' });
  const permissionIds = 'menu:exams,exam:add,exam:signUp';
  await admin.call(roles.saveGrants, { roleId: role.id, permissionIds });
  const account = { username: 'examiner', realname: '高考务', password: 'kaowu#1' };
  await admin.call(users.add, { ...account, selectedroles: role.id, selecteddeparts: campus2 });
  const officer = await ApiUser.signedIn(world.url, account.username, account.password);
  await addStudent({ name: '别有天地' });
  const student = await addStudent({ name: '别有洞天' }, desk2);
  const target = await addClass({ schoolId: campus2 });

  const found = await officer.call(candidates.studentChoices, { keyword: '别有' });
  expect(found.records).toMatchObject([{ id: student.id }]);
  expect(found.records[0]).not.toHaveProperty('phone');
  const { records } = await officer.call(candidates.classChoices, { courseId: course.id });
  expect(records.map(({ id }) => id)).toContain(target.id);
  expect((await officer.call(courses.list, {})).total).toBeGreaterThan(0);
  expect(await officer.call(examAddresses.onFile)).toContainEqual(
    expect.objectContaining({ id: campus2 }),
  );
});
