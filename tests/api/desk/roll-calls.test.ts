import { describe, expect, onTestFinished, test } from 'vitest';
import { contract } from '@shared/boot';
import { startSchool } from '../../support/scenes/attendance';

const school = await startSchool();
const { db, admin, desk1, desk2, teacher, academic, openClass, goToDay, usedBy, ledgerOf } = school;
const { get, save, lessons, withdraw } = contract.rollCalls;

test('everyone is present by default and leave is marked already; a repeat changes nothing', async () => {
  const { id: clazzId, lesson, join, askLeave } = await openClass();
  const [here, away] = [await join(), await join()];
  await askLeave(away, 1, '发烧');
  const id = lesson(1);
  expect((await teacher.call(get, { id })).entries).toMatchObject([
    { studentId: here, mark: 'present', isSaved: false },
    { studentId: away, mark: 'leave', reason: '发烧' },
  ]);

  expect(await teacher.call(save, { id })).toEqual({ version: 1 });
  expect(await teacher.call(save, { id })).toEqual({ version: 1 });
  expect([await usedBy(here), await usedBy(away)]).toEqual([[1], [0]]);
  expect((await teacher.call(lessons, { clazzId })).records).toMatchObject([
    { id, rollCallTime: '2026-09-05 07:30:00', attendedNumber: 1, leaveNumber: 1 },
  ]);
});

test('a roll that was read before leave, or a newcomer, does not save over them', async () => {
  const { lesson, join, askLeave } = await openClass();
  const [id, away] = [lesson(1), await join()];
  const asRead = async () => {
    const { entries } = await teacher.call(get, { id });
    return { id, marks: entries, seen: entries };
  };
  const beforeLeave = await asRead();
  await askLeave(away, 1);
  expect((await teacher.refusal(save, beforeLeave)).message).toContain('有变动');
  const beforeNewcomer = await asRead();
  expect(beforeNewcomer.marks).toMatchObject([{ mark: 'leave', changedBy: '林晓桐' }]);
  await join();
  expect((await teacher.refusal(save, beforeNewcomer)).message).toContain('有变动');
  await teacher.call(save, await asRead());
  expect(await usedBy(away)).toEqual([0]);
});

test('of two desks that save at once one wins, and the other is told by whom', async () => {
  const { lesson, join } = await openClass();
  const studentId = await join();
  const marking = (mark: string) => ({ id: lesson(1), version: 0, marks: [{ studentId, mark }] });
  const replies = await Promise.all([
    teacher.send(save, marking('late')),
    academic.send(save, marking('absent')),
  ]);
  expect(replies.filter(({ body }) => !body!.success)).toMatchObject([
    { body: { currentVersion: 1, message: expect.stringMatching(/已由(陆青禾|苏念慈)/) } },
  ]);
  expect(await ledgerOf(studentId)).toHaveLength(1);
});

test('a teacher calls their own lessons, today’s or forgotten, and corrects only today’s', async () => {
  const other = await openClass({ teacherId: school.userIds.get('teacher2') });
  const { id: clazzId, lesson, join } = await openClass();
  const studentId = await join();
  const correct = (number: number) => ({
    id: lesson(number),
    version: 1,
    marks: [{ studentId, mark: 'late' as const }],
  });
  goToDay(2);
  expect((await teacher.call(lessons, { clazzId, scope: 'pending' })).records).toMatchObject([
    { number: 1 },
  ]);
  await teacher.call(save, { id: lesson(1) });
  await teacher.call(save, { id: lesson(2) });
  await teacher.call(save, correct(2));

  expect((await teacher.refusal(save, correct(1))).message).toBe('往日的点名请教务更正');
  expect(await academic.call(save, correct(1))).toEqual({ version: 2 });
  expect((await academic.refusal(save, { id: lesson(3) })).message).toContain('还不能点名');
  expect((await teacher.refusal(save, { id: other.lesson(1) })).message).toContain('不是您的课');
  expect((await teacher.call(lessons, { clazzId: other.id })).total).toBe(0);
  const elsewhere = await school.as('jiaowu2');
  expect((await elsewhere.refusal(save, correct(1))).message).toContain('不属于您的校区');
});

test('a stranger, or a make-up by a member, is refused and nothing is saved', async () => {
  const { lesson, join } = await openClass();
  const [member, stranger] = [await join(), (await school.addStudent()).id];
  const refusalOf = async (studentId: string, mark: string) =>
    (await teacher.refusal(save, { id: lesson(1), marks: [{ studentId, mark }] })).message;
  expect(await refusalOf(stranger, 'present')).toContain('不在这节课的名单里');
  expect(await refusalOf(member, 'makeUp')).toBe('本班学员不能记为“补课”');
  expect((await teacher.call(get, { id: lesson(1) })).version).toBe(0);
});

test('late joiners and leavers get dashes, and pay only for their own lessons', async () => {
  const { id: classId, join, call, cellsOf } = await openClass({}, { lessons: 7 });
  const leaver = await join();
  await call(1, { [leaver]: 'late' });
  await call(2, { [leaver]: 'absent' });
  goToDay(3);
  const left = { leaveTime: '2026-09-06 12:00:00' };
  await db.updateTable('enrolment').set(left).where('studentId', '=', leaver).execute();
  const joiner = await join();
  for (const number of [3, 4, 5, 6]) await call(number);

  expect([await cellsOf(joiner), await usedBy(joiner)]).toEqual([[3, 3, 3, 1, 1, 1, 2], [3]]);
  expect([await cellsOf(leaver), await usedBy(leaver)]).toEqual([[5, 4, 3, 3, 3, 3, 3], [2]]);
  const columns = await teacher.call(contract.attendance.columns, { classId });
  expect(columns).toHaveLength(12);
  expect(columns.slice(6, 8)).toMatchObject([
    { title: '第7课', startDate: '2026-09-11' },
    { title: '第8课', id: null },
  ]);
});

test('a roll is not called by someone whose data rules hide part of it', async () => {
  const { lesson, join } = await openClass();
  const [seen] = [await join(), await join()];
  await desk1.call(contract.students.edit, { id: seen, grade: '一年级' });
  const rule = await admin.call(contract.dataRules.add, {
    permissionId: 'menu:students',
    ruleName: '一年级',
    ruleColumn: 'grade',
    ruleConditions: '=',
    ruleValue: '一年级',
  });
  const role = (await admin.call(contract.roles.all)).find((one) => one.roleCode === 'academic')!;
  await admin.call(contract.roles.saveGrants, { roleId: role.id, ruleIds: rule.id });
  onTestFinished(async () => {
    await db.deleteFrom('roleDataRule').execute();
  });

  expect((await academic.call(get, { id: lesson(1) })).entries).toMatchObject([
    { studentId: seen },
  ]);
  expect((await academic.refusal(save, { id: lesson(1) })).message).toContain('数据范围');
});

describe('withdrawing a roll call', () => {
  test('gives the lessons back and frees the lesson, which can be called again', async () => {
    const { id: classId, lesson, join, call, askLeave, cellsOf } = await openClass();
    const [here, absent, away, unpaid] = [
      await join(),
      await join(),
      await join(),
      await join(null),
    ];
    await askLeave(away, 1);
    const id = lesson(1);
    const before = await Promise.all([here, absent, away].map(cellsOf));
    await call(1, { [absent]: 'absent' });
    const move = { id, classId, startDate: '2026-09-05', startHour: 15, startMinute: 0 };
    expect((await academic.refusal(contract.scheduling.setDate, move)).message).toContain('已点名');
    expect((await teacher.refusal(withdraw, { id })).message).toContain('没有权限');
    const elsewhere = await school.as('jiaowu2');
    expect((await elsewhere.refusal(withdraw, { id })).message).toContain('不属于您的校区');

    await academic.call(withdraw, { id });
    expect((await ledgerOf(here)).map((row) => row.lessons)).toEqual([1, -1]);
    expect([await usedBy(here), await usedBy(absent)]).toEqual([[0], [0]]);
    expect(await Promise.all([here, absent, away].map(cellsOf))).toEqual(before);
    expect(
      await db.selectFrom('unpaidLesson').selectAll().where('studentId', '=', unpaid).execute(),
    ).toEqual([]);
    expect((await academic.refusal(withdraw, { id })).message).toBe('这节课还没有点名');

    await academic.call(contract.scheduling.setDate, move);
    await call(1);
    expect([await usedBy(here), await usedBy(away)]).toEqual([[1], [0]]);
  });

  test('is refused under a make-up that rests on it, and gives a guest’s lesson back', async () => {
    const own = await openClass();
    const host = await openClass({ courseId: own.courseId }, { beginTime: '15:00' });
    const studentId = await own.join();
    await own.call(1, { [studentId]: 'leave' });
    const [absence] = await desk1.call(contract.leave.ofStudent, { studentId, classId: own.id });
    await desk1.call(contract.leave.bookMakeUp, { id: absence!.id, lessonId: host.lesson(2) });
    await host.call(2);
    expect((await academic.refusal(withdraw, { id: own.lesson(1) })).message).toContain('补课');
    expect(await usedBy(studentId)).toEqual([1]);

    await academic.call(withdraw, { id: host.lesson(2) });
    expect(await usedBy(studentId)).toEqual([0]);
    expect(
      await desk1.call(contract.leave.ofStudent, { studentId, classId: own.id }),
    ).toMatchObject([{ state: 'booked' }]);
  });
});

describe('a make-up guest', () => {
  async function bookGuest() {
    const own = await openClass({ teacherId: null });
    const host = await openClass(
      { teacherId: null, courseId: own.courseId },
      { beginTime: '15:00' },
    );
    const guest = await own.join();
    await own.askLeave(guest, 1);
    const [absence] = await desk1.call(contract.leave.ofStudent, {
      studentId: guest,
      classId: own.id,
    });
    await desk1.call(contract.leave.bookMakeUp, { id: absence!.id, lessonId: host.lesson(2) });
    return { own, host, guest, absenceId: absence!.id };
  }

  test('clashes, on both sides, with a lesson of their own class', async () => {
    const { own, host, absenceId } = await bookGuest();
    const { setTime, clashes } = contract.scheduling;
    const clashOfMoving = async (number: number) =>
      (await academic.call(setTime, { id: own.lesson(number), startHour: 15, startMinute: 0 }))
        .clashes;
    expect(await clashOfMoving(3)).toEqual([]);
    expect(await clashOfMoving(2)).toMatchObject([
      { kinds: ['student'], other: { clazzId: host.id } },
    ]);
    expect(await academic.call(clashes, { classId: host.id })).toMatchObject([
      { number: 2, studentNames: [expect.any(String)], other: { clazzId: own.id } },
    ]);
    await desk1.call(contract.leave.cancelMakeUp, { id: absenceId });
    expect(await academic.call(clashes, { classId: host.id })).toEqual([]);
  });

  test('gets the lesson’s notice, and a member on leave does not', async () => {
    const { host, guest } = await bookGuest();
    const [here, away] = [await host.join(), await host.join()];
    await host.askLeave(away, 2);
    await academic.call(contract.notices.lessonBegin, {
      classId: host.id,
      lessonId: host.lesson(2),
    });
    const { records } = await academic.call(contract.notices.list, {});
    expect(records.map(({ studentId }) => studentId).toSorted()).toEqual([guest, here].toSorted());
  });
});

describe('teacher comments', () => {
  const { add, edit, remove, list } = contract.comments;

  test('need a remark, and stay within the campus', async () => {
    const { id: studentId } = await school.addStudent();
    expect((await teacher.refusal(add, { studentId, remark: ' ' })).message).toBe(
      '请输入教师评价！',
    );
    await admin.call(add, { studentId, remark: '很专注' });
    expect((await teacher.call(list, { studentId })).total).toBe(1);
    expect((await desk2.call(list, { studentId })).total).toBe(0);
    expect((await desk2.refusal(add, { studentId, remark: '别处' })).message).toContain(
      '学员不存在',
    );
  });

  test('are changed by their author or the office, and keep a masked phone', async () => {
    const { id: studentId } = await school.addStudent();
    const theirs = await desk1.call(add, { studentId, remark: '前台写的' });
    const own = await teacher.call(add, { studentId, remark: '家长 13800000123' });
    expect((await teacher.refusal(edit, { id: theirs.id, remark: '改' })).message).toContain(
      '只能修改或删除自己写的评价',
    );
    expect((await teacher.refusal(remove, { id: theirs.id })).message).toContain(
      '只能修改或删除自己写的评价',
    );
    expect(own.remark).toBe('家长 138****0123');
    await teacher.call(edit, { id: own.id, remark: `${own.remark} 已沟通` });
    expect((await desk1.call(list, { studentId })).records[0]!.remark).toBe(
      '家长 13800000123 已沟通',
    );
    await desk1.call(remove, { id: own.id });
    expect((await teacher.call(list, { studentId })).records).toMatchObject([{ canChange: false }]);
  });
});
